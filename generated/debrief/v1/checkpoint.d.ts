// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Positive, Sha256 } from "../../common/v1/scalars.js";
import type { PriorDecisionId, RecordSeal, RecordTime, ReviewLabel } from "../../review/v1/values.js";
import type { Validator } from "../../validator.js";

/**
 * The cards of a scope's debrief: debriefs/<scope>/<revision>.json. The highest revision counts, and writing one is a compare-and-swap.
 */
export interface DebriefCheckpoint {
  /**
   * The version of this shape.
   */
  version: "afterrun-debrief-v1";
  /**
   * A digest of the workspace, host and session asked for.
   */
  scope: Sha256;
  /**
   * From 1.
   */
  revision: Positive;
  /**
   * Which debrief of this scope, from 1. Only a person's request for a new one raises it.
   */
  number: Positive;
  /**
   * The operator who opened it.
   */
  openedBy: ReviewLabel;
  openedAt: RecordTime;
  /**
   * The budget.
   */
  cards: DealtCard[];
  seal: RecordSeal;
}

/**
 * One of the five.
 */
export type DealtCard =
  /**
   * A case. Its card is spent once its newest decision is another than this.
   */
  | {
      kind: "case";
      caseId: Sha256;
      priorDecisionId: PriorDecisionId;
    }
  /**
   * A blind comparison. Its card is spent once a choice is stored.
   */
  | {
      kind: "comparison";
      comparisonId: Sha256;
    };

export declare const isDebriefCheckpoint: Validator<DebriefCheckpoint>;
