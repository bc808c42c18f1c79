// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Validator } from "../../validator.js";

/**
 * The body of `GET` and `PUT /api/gates`. The gates belong to the server, so every tab shares them.
 */
export interface WebGates {
  /**
   * Whether prompts, commands, output and edits may leave the server.
   */
  open: boolean;
}

export declare const isWebGates: Validator<WebGates>;
