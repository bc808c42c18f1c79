// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * What `afterrun verify` found. It speaks of bytes, never of the work.
 */
export interface VerifyReport {
  version: "verify-report-v1";
  /**
   * False if anything that is named is missing, changed or unreadable.
   */
  intact: boolean;
  executions: VerifiedExecution[];
  /**
   * Null if no archive was checked.
   */
  archive: VerifiedArchive | null;
}

/**
 * The bytes match their digest; were deleted on purpose; are not there; or are not what was named.
 */
export type VerifyVerdict = "retained" | "forgotten" | "missing" | "mismatch";

/**
 * Terminal: its end was recorded. Running: its producer is alive. Unfinished: no end was recorded, and no producer is known to be alive. Unreadable: it has no valid manifest.
 */
export type ExecutionState = "terminal" | "running" | "unfinished" | "unreadable";

/**
 * One retained execution.
 */
export interface VerifiedExecution {
  /**
   * From the manifest, or the folder's name if that is unreadable.
   */
  archiveId: string;
  state: ExecutionState;
  intact: boolean;
  /**
   * What is wrong with the manifest or the files beside it.
   */
  problems: string[];
  references: VerifiedReference[];
  /**
   * The manifest's own list.
   */
  losses: string[];
}

/**
 * One blob, or one part of a copy in the archive.
 */
export interface VerifiedReference {
  /**
   * A blob's kind, such as stdout, or a part of its copy, such as stdout.start.
   */
  name: string;
  verdict: VerifyVerdict;
  /**
   * The length that was named. Null if nothing was, and then missing is no damage.
   */
  bytes: Natural | null;
}

/**
 * The files of an archive, and its cases and decisions.
 */
export interface VerifiedArchive {
  /**
   * Files, by verdict.
   */
  counts: {
    retained: Natural;
    forgotten: Natural;
    missing: Natural;
    mismatch: Natural;
  };
  problems: VerifyProblem[];
}

/**
 * One damaged thing in an archive.
 */
export interface VerifyProblem {
  /**
   * Below the archive's root.
   */
  path: string;
  verdict: "missing" | "mismatch";
  /**
   * Absent when the verdict says it all.
   */
  reason?: string;
}

export declare const isVerifyReport: Validator<VerifyReport>;
