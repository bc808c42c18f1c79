// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Source } from "./values.js";
import type { Validator } from "../../validator.js";

/**
 * The output of `afterrun sources`.
 */
export interface SourceList {
  /**
   * The version of this shape.
   */
  version: 1;
  /**
   * Where afterrun looks.
   */
  sources: Source[];
}

export declare const isSourceList: Validator<SourceList>;
