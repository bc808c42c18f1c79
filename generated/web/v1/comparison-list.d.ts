// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural, Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * The body of `GET /api/comparisons`. It names no run.
 */
export interface WebComparisonList {
  /**
   * The version of this shape.
   */
  version: 1;
  /**
   * Newest first.
   */
  comparisons: {
    /**
     * Its id.
     */
    comparisonId: Sha256;
    /**
     * Epoch milliseconds.
     */
    frozenAt: Natural;
    /**
     * How many runs it compares.
     */
    variants: Natural;
    /**
     * Whether its choice is stored.
     */
    isChosen: boolean;
  }[];
}

export declare const isWebComparisonList: Validator<WebComparisonList>;
