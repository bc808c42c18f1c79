// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural, Sha256 } from "../../common/v1/scalars.js";
import type { RecordSeal } from "./values.js";
import type { Validator } from "../../validator.js";

/**
 * Lists a batch, so that it is found without reading every manifest: batches/<batch id>.json.
 */
export interface BatchIndexEntry {
  /**
   * The version of this shape.
   */
  version: "batch-index-entry-v1";
  /**
   * The batch's manifest id.
   */
  batchId: Sha256;
  /**
   * Epoch milliseconds, and later than every entry that its writer saw. Of two versions of a case, the later counts.
   */
  capturedAt: Natural;
  seal: RecordSeal;
}

export declare const isBatchIndexEntry: Validator<BatchIndexEntry>;
