// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural, Positive, SafeInteger } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * Storage shorthand for a run of `assistant/chunk` events. It is not an event itself.
 */
export type DshV0PackedRow =
  | {
      type: "text-chunks" | "reasoning-chunks";
      seq0: Natural;
      time0: SafeInteger;
      data: {
        turn: Positive;
        step: Positive;
        index: Natural;
        dt: SafeInteger[];
        texts: string[];
      };
    }
  | {
      type: "tool-call-chunks";
      seq0: Natural;
      time0: SafeInteger;
      data: {
        turn: Positive;
        step: Positive;
        index: Natural;
        id: string;
        name?: string;
        dt: SafeInteger[];
        args: string[];
      };
    };

export declare const isDshV0PackedRow: Validator<DshV0PackedRow>;
