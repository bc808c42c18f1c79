// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { CaseStanding, PriorDecisionId } from "../../review/v1/values.js";
import type { Incident } from "../../scan/v1/values.js";
import type { Natural, Sha256 } from "../../common/v1/scalars.js";
import type { RunSummary } from "./values.js";
import type { Validator } from "../../validator.js";
import type { WorkCase } from "../../review/v1/case.js";

/**
 * The output of `afterrun cases list`, without --batch.
 */
export interface CaseList {
  /**
   * The version of this shape.
   */
  version: 1;
  /**
   * How many readable cases are in scope.
   */
  total: Natural;
  /**
   * How many come before these.
   */
  offset: Natural;
  /**
   * Unseen cases, then skipped and uncertain ones, then resolved ones; each group worst first.
   */
  items: ListedCase[];
  /**
   * What could not be done or read, in sentences.
   */
  notices: string[];
}

/**
 * A case, where it stands and what it is about.
 */
export interface ListedCase {
  /**
   * The case, with its newest evidence. A request names it by this.
   */
  caseManifestId: Sha256;
  /**
   * The batch that holds that manifest.
   */
  batchId: Sha256;
  candidate: WorkCase;
  priorDecisionId: PriorDecisionId;
  disposition: CaseStanding;
  /**
   * Whether the newest decision was made on other evidence than this.
   */
  evidenceChanged: boolean;
  /**
   * Whether the log, read again, no longer gives this case. A debrief does not deal it.
   */
  lapsed: boolean;
  /**
   * Null for a case that afterrun did not capture.
   */
  run: RunSummary | null;
  /**
   * Null for a case that afterrun did not capture.
   */
  incident: Incident | null;
}

export declare const isCaseList: Validator<CaseList>;
