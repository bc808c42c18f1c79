// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0LateCitedSeqs } from "../v0-late/values.js";
import type { Natural, NonEmptyText, SafeInteger } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * An event of any DSH format, with any type and any data. It is all that is checked of an unknown ignorable event.
 */
export interface DshEnvelope {
  type: NonEmptyText;
  seq: Natural;
  time: SafeInteger;
  data: unknown;
  ignorable?: true;
  surfaceOp?:
    | "append"
    | {
        op: "replace";
        start: Natural;
        end: Natural;
      }
    | {
        op: "replace";
        startSeq: Natural;
        endSeq: Natural;
      };
  sourceEventSeqs?: DshV0LateCitedSeqs[];
}

export declare const isDshEnvelope: Validator<DshEnvelope>;
