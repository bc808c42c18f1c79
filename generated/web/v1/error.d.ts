// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Validator } from "../../validator.js";

/**
 * The body of every answer that is not a success.
 */
export interface WebError {
  /**
   * Such as UNAUTHORIZED or BAD_TIME.
   */
  code: string;
  /**
   * What went wrong, and what to do.
   */
  message: string;
}

export declare const isWebError: Validator<WebError>;
