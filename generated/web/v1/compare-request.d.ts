// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { SessionRef } from "../../session/v1/values.js";
import type { Validator } from "../../validator.js";

/**
 * The body of `POST /api/comparisons`.
 */
export interface WebCompareRequest {
  /**
   * The runs to freeze.
   */
  refs: SessionRef[];
  /**
   * Opens a new debrief for its card. Absent: it takes a card of the open one.
   */
  renew?: boolean;
}

export declare const isWebCompareRequest: Validator<WebCompareRequest>;
