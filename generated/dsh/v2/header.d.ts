// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * The first line of a log of DSH format 2.
 */
export interface DshV2Header {
  type: "session";
  version: 2;
  id: string;
  createdAt: Natural;
  delegationDepth: Natural;
  isSeeded: boolean;
  cwd?: string;
  parentSession?: string;
  origin?: "subagent";
  agentPreset?: string;
}

export declare const isDshV2Header: Validator<DshV2Header>;
