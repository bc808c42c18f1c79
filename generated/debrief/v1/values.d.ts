// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Cost } from "../../scan/v1/values.js";
import type { Natural } from "../../common/v1/scalars.js";
import type { RunSummary } from "../../capture/v1/values.js";
import type { Tokens } from "../../session/v1/values.js";

/**
 * A neutral name, given in a random order.
 */
export type VariantLabel = "A" | "B" | "C" | "D";

/**
 * Which variants are best: one label for `one`, two or more for `tie`, and none otherwise.
 */
export interface BlindChoice {
  /**
   * `none`: none is good. `insufficient`: what is shown is not enough to say.
   */
  kind: "one" | "tie" | "none" | "insufficient";
  /**
   * Stored sorted.
   */
  labels: VariantLabel[];
}

/**
 * Where a variant came from and what it took, subagents included. It is withheld until the choice is stored.
 */
export interface VariantOrigin {
  run: RunSummary;
  /**
   * Those that served it.
   */
  providers: string[];
  /**
   * The agent's configuration. Null when the log names none.
   */
  preset: string | null;
  /**
   * Calls that the model made.
   */
  toolCalls: Natural;
  tokens: Tokens;
  /**
   * Their cost. Null when no part of it is known.
   */
  cost: Cost | null;
}
