// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { ArchivedLog } from "../../capture/v1/values.js";
import type { RecordSeal, RecordTime } from "../../review/v1/values.js";
import type { Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";
import type { VariantLabel, VariantOrigin } from "./values.js";

/**
 * Runs frozen for a blind comparison: comparisons/<id>.json. Its id is its seal. It is never shown.
 */
export interface FrozenComparison {
  /**
   * The version of this shape.
   */
  version: "blind-comparison-v1";
  /**
   * Random. It orders the variants, and keeps the id from giving them away.
   */
  seed: Sha256;
  frozenAt: RecordTime;
  /**
   * In the order of their labels.
   */
  variants: FrozenVariant[];
  seal: RecordSeal;
}

/**
 * One run.
 */
export interface FrozenVariant {
  label: VariantLabel;
  origin: VariantOrigin;
  /**
   * Its own log, then its subagents'.
   */
  logs: ArchivedLog[];
}

export declare const isFrozenComparison: Validator<FrozenComparison>;
