// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Positive } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * Asks for a new debrief, with five more cards.
 */
export interface RenewalRequest {
  /**
   * The number of the debrief that the operator saw, so that asking twice opens one. Null when there was none.
   */
  replaces: Positive | null;
}

export declare const isRenewalRequest: Validator<RenewalRequest>;
