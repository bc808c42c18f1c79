// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural } from "../../common/v1/scalars.js";
import type { ReviewLabel } from "./values.js";
import type { Validator } from "../../validator.js";

/**
 * What the newest decision on each case says about the detectors.
 */
export interface PrecisionReport {
  /**
   * The version of this shape.
   */
  version: 1;
  /**
   * By name, then version.
   */
  detectors: DetectorPrecision[];
  /**
   * What could not be read, in sentences.
   */
  notices: string[];
}

/**
 * One version of one detector.
 */
export interface DetectorPrecision {
  /**
   * Its name.
   */
  detector: ReviewLabel;
  /**
   * Its version.
   */
  version: ReviewLabel;
  /**
   * The sum of `decisions`, `unseen` and `damaged`.
   */
  cases: Natural;
  /**
   * Cases by their newest decision.
   */
  decisions: {
    confirmed_defect: Natural;
    expected_behavior: Natural;
    exemplar: Natural;
    uncertain: Natural;
    skip: Natural;
  };
  /**
   * Cases with no decision.
   */
  unseen: Natural;
  /**
   * Cases whose history cannot be read.
   */
  damaged: Natural;
  /**
   * Cases decided as confirmed_defect, expected_behavior or exemplar.
   */
  resolved: Natural;
  /**
   * Those that agree with the detector: exemplar for an exemplar case, confirmed_defect for any other.
   */
  confirmed: Natural;
  /**
   * confirmed / resolved. Null when none is resolved.
   */
  share: number | null;
  /**
   * The 95% Wilson interval of the share. Null with it.
   */
  interval: {
    low: number;
    high: number;
  } | null;
}

export declare const isPrecisionReport: Validator<PrecisionReport>;
