// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural } from "../../common/v1/scalars.js";
import type { RejectedLog, Scope, SessionReport } from "./values.js";
import type { Validator } from "../../validator.js";

/**
 * The output of `afterrun sessions`.
 */
export interface SessionList {
  /**
   * The version of this shape.
   */
  version: 1;
  scope: Scope;
  /**
   * Newest first.
   */
  sessions: SessionReport[];
  /**
   * How many more there are than the limit lets through.
   */
  omitted: Natural;
  /**
   * Always listed whole.
   */
  rejected: RejectedLog[];
}

export declare const isSessionList: Validator<SessionList>;
