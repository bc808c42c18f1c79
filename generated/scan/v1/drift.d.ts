// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Host, SessionRef } from "../../session/v1/values.js";
import type { Natural, Positive } from "../../common/v1/scalars.js";
import type { Scope } from "./values.js";
import type { Validator } from "../../validator.js";

/**
 * The output of `afterrun drift`: names and counts only.
 */
export interface DriftReport {
  /**
   * The version of this shape.
   */
  version: 1;
  scope: Scope;
  /**
   * How many logs were read.
   */
  logs: Natural;
  /**
   * The commonest first.
   */
  drift: {
    host: Host;
    /**
     * Null when the header could not be read.
     */
    format: Natural | null;
    /**
     * `changed-field`: a known field is missing, or has another kind of value.
     */
    kind: "unknown-type" | "unknown-field" | "changed-field";
    /**
     * The event type, or `unknown:` and a digest if it is not shaped like a name.
     */
    type: string;
    /**
     * Null for an unknown type.
     */
    field: string | null;
    /**
     * Occurrences.
     */
    count: Positive;
    /**
     * Logs that have it.
     */
    logs: Positive;
    /**
     * One of those logs.
     */
    example: SessionRef;
  }[];
  /**
   * How many more there are than the limit lets through.
   */
  omitted: Natural;
}

export declare const isDriftReport: Validator<DriftReport>;
