// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural, Sha256 } from "../../common/v1/scalars.js";
import type { SessionRef } from "../../session/v1/values.js";
import type { Validator } from "../../validator.js";

/**
 * The output of `afterrun capture`.
 */
export interface CaptureReport {
  /**
   * The version of this shape.
   */
  version: 1;
  /**
   * The batches that hold the cases of the incidents in scope, whether stored now or before.
   */
  batchIds: Sha256[];
  /**
   * The incidents in scope.
   */
  cases: {
    /**
     * New cases.
     */
    added: Natural;
    /**
     * Known cases whose evidence has changed.
     */
    updated: Natural;
    /**
     * Known cases.
     */
    unchanged: Natural;
    /**
     * Known cases that their logs no longer give.
     */
    lapsed: Natural;
  };
  /**
   * The ids of the cases in scope whose newest decision was made on other evidence.
   */
  changedSinceDecision: Sha256[];
  /**
   * How many logs had bytes archived now.
   */
  archivedLogs: Natural;
  /**
   * Runs with incidents that were left out, because their bytes were forgotten.
   */
  forgotten: SessionRef[];
  /**
   * Whether this capture was the first to list a batch in the archive.
   */
  isFirst: boolean;
  /**
   * What could not be done or read, in sentences.
   */
  notices: string[];
}

export declare const isCaptureReport: Validator<CaptureReport>;
