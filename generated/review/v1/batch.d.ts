// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * The cases that one reviewer may see and decide.
 */
export interface WorkCaseBatch {
  /**
   * The version of this shape.
   */
  version: "work-candidate-batch-v1";
  /**
   * The manifest id of what the cases were made from. Absent when that was not kept.
   */
  observationId?: Sha256;
  /**
   * The manifest ids of the cases, not their case ids.
   */
  candidateIds: Sha256[];
  /**
   * What kept the detector from a result. Absent means none.
   */
  issues?: string[];
  /**
   * Waits and failures that were declared beforehand. Absent means none.
   */
  expected?: string[];
  /**
   * A batch never interrupts anyone.
   */
  visibility: "silent";
  /**
   * A batch grants nothing.
   */
  promotion: "not-authorized";
}

export declare const isWorkCaseBatch: Validator<WorkCaseBatch>;
