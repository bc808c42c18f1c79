// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * The first line of a log of DSH format 4.
 */
export interface DshV4Header {
  /**
   * Marks the header.
   */
  type: "session";
  /**
   * The format number. Other formats have other keys.
   */
  version: 4;
  /**
   * The session's id, from which its folder is named.
   */
  id: string;
  /**
   * When it was made, in epoch milliseconds.
   */
  createdAt: Natural;
  /**
   * 0 at the top level; for a subagent, one more than its parent's.
   */
  delegationDepth: Natural;
  /**
   * Whether the log starts with copies of its parent's events, up to the last marker with `inherited`.
   */
  isSeeded: boolean;
  /**
   * The absolute working directory. Absent when the session has none.
   */
  cwd?: string;
  /**
   * The id of the session that this one was forked or delegated from. Absent when there is none.
   */
  parentSession?: string;
  /**
   * Why the session was started from another. Absent for an ordinary session or fork.
   */
  origin?: "subagent" | "side";
  /**
   * The name of the agent preset. Absent when none was chosen.
   */
  agentPreset?: string;
}

export declare const isDshV4Header: Validator<DshV4Header>;
