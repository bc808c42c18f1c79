// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { LockOwner } from "./lock-owner.js";
import type { Natural, Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * What `cases inspect` finds. Looking changes nothing.
 */
export interface CaseInspection {
  /**
   * The version of this shape.
   */
  version: 1;
  /**
   * The case that was asked for; else every case that is locked or damaged.
   */
  cases: InspectedCase[];
}

/**
 * The state of one case's files.
 */
export interface InspectedCase {
  /**
   * The case's id.
   */
  caseId: Sha256;
  /**
   * How many decisions can be read, up to any damage.
   */
  decisions: Natural;
  /**
   * Null when it is not locked.
   */
  lock: {
    /**
     * The lock file, below the archive.
     */
    path: string;
    /**
     * Null when the writer left no details.
     */
    owner: LockOwner | null;
    /**
     * `unknown` without details, or when they name another machine.
     */
    ownerState: "running" | "gone" | "unknown";
  } | null;
  /**
   * Null when the history is sound, or there is none.
   */
  damage: HistoryDamage | null;
  /**
   * What is wrong and what to do about it, in sentences. Empty when all is well.
   */
  advice: string[];
}

/**
 * The first fault in a history.
 */
export interface HistoryDamage {
  /**
   * `torn`: the last line is incomplete. `altered`: a line is not what the writer wrote. `missing`: the folder holds no decisions. `unreadable`: the file or its folder is refused.
   */
  kind: "torn" | "altered" | "missing" | "unreadable";
  /**
   * A clause that never quotes the file.
   */
  message: string;
  /**
   * How many leading bytes hold sound decisions.
   */
  soundBytes: Natural;
}

/**
 * A stored thing that fails its checks.
 */
export interface ReviewDamage {
  /**
   * What it is.
   */
  kind: "case" | "batch" | "history" | "record";
  /**
   * Its file or folder, below the archive.
   */
  path: string;
  /**
   * What is wrong. It never quotes the file.
   */
  message: string;
}

export declare const isCaseInspection: Validator<CaseInspection>;
