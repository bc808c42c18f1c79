// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0LateCitedSeqs } from "../v0-late/values.js";
import type { Natural, NonEmptyText, SafeInteger } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * An event of any DSH format, with any type and any data. It is all that is checked of an unknown ignorable event.
 */
export interface DshEnvelope {
  /**
   * The event type, which selects the shape of `data`.
   */
  type: NonEmptyText;
  /**
   * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
   */
  seq: Natural;
  /**
   * Epoch milliseconds. Times need not ascend.
   */
  time: SafeInteger;
  /**
   * The payload.
   */
  data: unknown;
  /**
   * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
   */
  ignorable?: true;
  /**
   * How the message enters the surface. Absent on an event that is no message.
   */
  surfaceOp?:
    | "append"
    | {
        /**
         * Selects the operation.
         */
        op: "replace";
        /**
         * The seq of the first message in the stretch.
         */
        start: Natural;
        /**
         * The seq of the last message in the stretch.
         */
        end: Natural;
      }
    | {
        /**
         * Selects the operation.
         */
        op: "replace";
        /**
         * The seq of the first message in the stretch.
         */
        startSeq: Natural;
        /**
         * The seq of the last message in the stretch.
         */
        endSeq: Natural;
      };
  /**
   * The earlier events that this one derives from or replaces. Absent when it cites none.
   */
  sourceEventSeqs?: DshV0LateCitedSeqs[];
}

export declare const isDshEnvelope: Validator<DshEnvelope>;
