// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { ComparisonCard } from "../../debrief/v1/view.js";
import type { Validator } from "../../validator.js";

/**
 * One blind comparison, through the gates.
 */
export interface WebComparison {
  /**
   * The version of this shape.
   */
  version: 1;
  card: ComparisonCard;
  /**
   * Why no choice can be stored. Null when one can.
   */
  unavailable: string | null;
}

export declare const isWebComparison: Validator<WebComparison>;
