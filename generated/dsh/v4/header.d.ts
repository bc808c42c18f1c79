// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * The first line of a log of DSH format 4.
 */
export interface DshV4Header {
  type: "session";
  version: 4;
  id: string;
  createdAt: Natural;
  delegationDepth: Natural;
  isSeeded: boolean;
  cwd?: string;
  parentSession?: string;
  origin?: "subagent" | "side";
  agentPreset?: string;
}

export declare const isDshV4Header: Validator<DshV4Header>;
