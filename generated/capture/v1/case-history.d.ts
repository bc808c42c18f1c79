// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { ListedCase } from "./case-list.js";
import type { Natural, Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";
import type { WorkCaseDecision } from "../../review/v1/decision.js";

/**
 * The output of `afterrun cases history`.
 */
export interface CaseHistory {
  /**
   * The version of this shape.
   */
  version: 1;
  case: ListedCase;
  /**
   * Oldest first.
   */
  decisions: DatedDecision[];
  /**
   * The same incident under other versions of its detector, where it was decided. They do not decide this case.
   */
  otherVersions: {
    /**
     * That case's id.
     */
    caseId: Sha256;
    /**
     * That version.
     */
    detectorVersion: string;
    newest: DatedDecision;
  }[];
}

/**
 * A decision and its time. On a card, its author and note are masked and inert.
 */
export interface DatedDecision {
  decision: WorkCaseDecision;
  /**
   * Epoch milliseconds. Null when no time was recorded.
   */
  decidedAt: Natural | null;
}

export declare const isCaseHistory: Validator<CaseHistory>;
