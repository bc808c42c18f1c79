// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { CaseEvidence, DecisionNote, Disposition, ReviewLabel } from "./values.js";
import type { Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * One line of a case's history.jsonl.
 */
export interface WorkCaseDecision {
  /**
   * The version of this shape.
   */
  decision_schema: 1;
  /**
   * The digest of the canonical JSON of the six keys that follow.
   */
  id: Sha256;
  /**
   * The case's id.
   */
  caseId: Sha256;
  /**
   * The decision that this one corrects. Null for the first.
   */
  priorDecisionId: Sha256 | null;
  disposition: Disposition;
  /**
   * The operator.
   */
  author: ReviewLabel;
  evidence: CaseEvidence;
  note: DecisionNote;
}

/**
 * The answer to a request.
 */
export interface WorkCaseReviewResult {
  /**
   * The newest decision, which after a replay may be a later correction.
   */
  current: WorkCaseDecision;
  /**
   * True when the same decision was already there, and nothing was written.
   */
  replayed: boolean;
}

export declare const isWorkCaseDecision: Validator<WorkCaseDecision>;
