// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DecisionNote, Disposition, PriorDecisionId } from "./values.js";
import type { Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * Asks for a decision to be recorded. The author is the reviewer's, and cannot be given here.
 */
export interface WorkCaseReviewRequest {
  /**
   * The case, with the evidence that the operator saw.
   */
  caseManifestId: Sha256;
  priorDecisionId: PriorDecisionId;
  disposition: Disposition;
  note: DecisionNote;
}

export declare const isWorkCaseReviewRequest: Validator<WorkCaseReviewRequest>;
