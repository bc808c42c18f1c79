// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Validator } from "../../validator.js";

/**
 * The body of `GET /api/runs/<ref>/prompt`.
 */
export interface WebPrompt {
  /**
   * The start of the run's first prompt. Absent while the gates are shut, or when there is none.
   */
  text?: string;
}

export declare const isWebPrompt: Validator<WebPrompt>;
