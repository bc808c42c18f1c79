// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { RetentionUuid } from "../../retention/v2/manifest.js";
import type { Validator } from "../../validator.js";

/**
 * Says that an execution's bytes were deleted on purpose. It is kept beside the manifest as forgotten.json.
 */
export interface ExecutionTombstone {
  version: "execution-tombstone-v1";
  archiveId: RetentionUuid;
}

export declare const isExecutionTombstone: Validator<ExecutionTombstone>;
