// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { RecordSeal, RecordTime } from "./values.js";
import type { Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * When a decision was recorded: decision-times/<decision id>.json. A decision without one is as valid.
 */
export interface DecisionTime {
  /**
   * The version of this shape.
   */
  version: "decision-time-v1";
  /**
   * The case's id.
   */
  caseId: Sha256;
  /**
   * The decision's id.
   */
  decisionId: Sha256;
  decidedAt: RecordTime;
  seal: RecordSeal;
}

export declare const isDecisionTime: Validator<DecisionTime>;
