// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural, Positive, SafeInteger } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * Storage shorthand for a run of `assistant/chunk` events. It is not an event itself.
 */
export type DshV0PackedRow =
  | {
      /**
       * Says what kind of delta each member is.
       */
      type: "text-chunks" | "reasoning-chunks";
      /**
       * The seq of the first member.
       */
      seq0: Natural;
      /**
       * The time of the first member, in epoch milliseconds.
       */
      time0: SafeInteger;
      data: {
        /**
         * The turn, counted from 1 through the whole log.
         */
        turn: Positive;
        /**
         * The step, counted from 1 in each turn.
         */
        step: Positive;
        /**
         * The block's position in the reply.
         */
        index: Natural;
        /**
         * The milliseconds from each member to the next, so one fewer than the members.
         */
        dt: SafeInteger[];
        /**
         * The text of each member.
         */
        texts: string[];
      };
    }
  | {
      /**
       * Says what kind of delta each member is.
       */
      type: "tool-call-chunks";
      /**
       * The seq of the first member.
       */
      seq0: Natural;
      /**
       * The time of the first member, in epoch milliseconds.
       */
      time0: SafeInteger;
      data: {
        /**
         * The turn, counted from 1 through the whole log.
         */
        turn: Positive;
        /**
         * The step, counted from 1 in each turn.
         */
        step: Positive;
        /**
         * The block's position in the reply.
         */
        index: Natural;
        /**
         * The call's id. It can recur in a later step.
         */
        id: string;
        /**
         * The tool's name. Absent when the provider did not send it here.
         */
        name?: string;
        /**
         * The milliseconds from each member to the next, so one fewer than the members.
         */
        dt: SafeInteger[];
        /**
         * Each member's piece of the arguments.
         */
        args: string[];
      };
    };

export declare const isDshV0PackedRow: Validator<DshV0PackedRow>;
