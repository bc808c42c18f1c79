// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural } from "../../common/v1/scalars.js";
import type { SessionRef } from "../../session/v1/values.js";
import type { Validator } from "../../validator.js";

/**
 * The output of `afterrun forget`.
 */
export interface ForgetReport {
  /**
   * The version of this shape.
   */
  version: 1;
  /**
   * The run, its subagents and its retained executions.
   */
  refs: SessionRef[];
  /**
   * How many bytes were deleted now.
   */
  deletedBytes: Natural;
  /**
   * Chunks that stay, because a run that is not forgotten has the same bytes.
   */
  sparedChunks: Natural;
}

export declare const isForgetReport: Validator<ForgetReport>;
