// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { BlindChoice } from "./values.js";
import type { Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * Asks for a comparison's choice to be stored.
 */
export interface ChoiceRequest {
  /**
   * The comparison's id.
   */
  comparisonId: Sha256;
  choice: BlindChoice;
}

export declare const isChoiceRequest: Validator<ChoiceRequest>;
