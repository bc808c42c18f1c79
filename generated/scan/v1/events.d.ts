// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural } from "../../common/v1/scalars.js";
import type { RejectedLog, SessionReport } from "./values.js";
import type { SessionEvent } from "../../session/v1/event.js";
import type { SessionRef } from "../../session/v1/values.js";
import type { Validator } from "../../validator.js";

/**
 * The output of `afterrun events`.
 */
export interface EventList {
  /**
   * The version of this shape.
   */
  version: 1;
  /**
   * The session's reference.
   */
  ref: SessionRef;
  /**
   * Absent for a rejected log.
   */
  session?: SessionReport;
  /**
   * Present when the log is rejected: nothing here is then evidence.
   */
  rejected?: RejectedLog;
  /**
   * Its own events, in order.
   */
  events: SessionEvent[];
  /**
   * How many more there are than the limit lets through.
   */
  omitted: Natural;
}

export declare const isEventList: Validator<EventList>;
