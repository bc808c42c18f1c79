// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { CaseStanding, PriorDecisionId } from "./values.js";
import type { Natural, Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";
import type { WorkCase } from "./case.js";

/**
 * Up to five cases of a batch, in the order of their manifest ids.
 */
export interface WorkCaseReviewPage {
  /**
   * How many different cases the batch holds.
   */
  total: Natural;
  /**
   * How many come before this page.
   */
  offset: Natural;
  /**
   * The cases, decided or not.
   */
  items: WorkCaseReviewItem[];
}

/**
 * A case and where it stands.
 */
export interface WorkCaseReviewItem {
  /**
   * What a request names it by.
   */
  caseManifestId: Sha256;
  candidate: WorkCase;
  priorDecisionId: PriorDecisionId;
  disposition: CaseStanding;
}

export declare const isWorkCaseReviewPage: Validator<WorkCaseReviewPage>;
