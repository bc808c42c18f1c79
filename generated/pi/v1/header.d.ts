// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { NonEmptyText, Positive } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * The first line of a pi session file, in formats 1 to 3. pi adds fields freely, so it is open.
 */
export interface PiHeader {
  type: "session";
  /**
   * The format. Absent in format 1.
   */
  version?: Positive;
  /**
   * The session's id: a UUID, unless the user chose one.
   */
  id: NonEmptyText;
  /**
   * When the session, or the fork, was made, in ISO 8601.
   */
  timestamp: string;
  /**
   * The workspace. Absent or empty when it was not recorded.
   */
  cwd?: string;
  /**
   * The path of the file that this one was forked from. Absent or null for an original.
   */
  parentSession?: string | null;
  /**
   * Format 1's name for parentSession.
   */
  branchedFrom?: string | null;
  /**
   * Format 1: the provider at the start. Absent later.
   */
  provider?: string;
  /**
   * Format 1: the model at the start. Absent later.
   */
  modelId?: string;
  /**
   * Format 1: the thinking level at the start. Not read, so it may be absent or of any shape.
   */
  thinkingLevel?: unknown;
  [k: string]: unknown;
}

export declare const isPiHeader: Validator<PiHeader>;
