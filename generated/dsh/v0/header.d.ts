// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * The first line of a log of DSH format 0.
 */
export interface DshV0Header {
  type: "session";
  version: 0;
  id: string;
  createdAt: Natural;
  delegationDepth: Natural;
  seedLength?: Natural;
  cwd?: string;
  parentSession?: string;
  origin?: "subagent";
  agentPreset?: string;
}

export declare const isDshV0Header: Validator<DshV0Header>;
