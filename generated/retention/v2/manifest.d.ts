// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Validator } from "../../validator.js";

/**
 * What was observed of one execution, and the blobs beside this file that hold its bytes. It is no verdict on the work. The schema refers to no other file, so it can be used alone.
 */
export type ExecutionRetentionManifest =
  /**
   * No end was seen; the active branch is unknown.
   */
  | {
      version: "2.0";
      /**
       * Names the execution's folder. It is random, and unrelated to the execution id.
       */
      archiveId: RetentionUuid;
      identity: RetentionIdentity;
      native: RetentionNativeWithoutLeaf;
      nativeSession: NativeSessionOffBranch;
      /**
       * A producer that crashes leaves running for good.
       */
      state: "running";
      outcome: null;
      content: RetentionContent;
      coverage: RetentionCoverage;
      /**
       * Retention never judges the work.
       */
      acceptance: "not-assessed";
    }
  /**
   * Ended; the active branch is unknown.
   */
  | {
      version: "2.0";
      /**
       * Names the execution's folder. It is random, and unrelated to the execution id.
       */
      archiveId: RetentionUuid;
      identity: RetentionIdentity;
      native: RetentionNativeWithoutLeaf;
      nativeSession: NativeSessionOffBranch;
      /**
       * A producer that crashes leaves running for good.
       */
      state: "terminal";
      outcome: RetentionOutcome;
      content: RetentionContent;
      coverage: RetentionCoverage;
      /**
       * Retention never judges the work.
       */
      acceptance: "not-assessed";
    }
  /**
   * No end was seen; the active branch is known.
   */
  | {
      version: "2.0";
      /**
       * Names the execution's folder. It is random, and unrelated to the execution id.
       */
      archiveId: RetentionUuid;
      identity: RetentionIdentity;
      native: RetentionNative;
      nativeSession: NativeSessionOnBranch;
      /**
       * A producer that crashes leaves running for good.
       */
      state: "running";
      outcome: null;
      content: RetentionContent;
      coverage: RetentionCoverage;
      /**
       * Retention never judges the work.
       */
      acceptance: "not-assessed";
    }
  /**
   * Ended; the active branch is known.
   */
  | {
      version: "2.0";
      /**
       * Names the execution's folder. It is random, and unrelated to the execution id.
       */
      archiveId: RetentionUuid;
      identity: RetentionIdentity;
      native: RetentionNative;
      nativeSession: NativeSessionOnBranch;
      /**
       * A producer that crashes leaves running for good.
       */
      state: "terminal";
      outcome: RetentionOutcome;
      content: RetentionContent;
      coverage: RetentionCoverage;
      /**
       * Retention never judges the work.
       */
      acceptance: "not-assessed";
    };

/**
 * A short text with no control characters.
 */
export type RetentionLabel = string;

/**
 * A name or path with no control characters.
 */
export type RetentionText = string;

/**
 * The id of a session entry.
 */
export type RetentionEntryId = string;

/**
 * A UUID in lower case.
 */
export type RetentionUuid = string;

/**
 * A SHA-256 digest in lower-case hex.
 */
export type RetentionDigest = string;

/**
 * The length of a blob: at most 1 MiB.
 */
export type RetentionBlobLength = number;

/**
 * The retained bytes, by kind.
 */
export interface RetentionContent {
  /**
   * The start of standard output.
   */
  stdout:
    | RetentionAbsence
    | {
        status: "retained";
        path: string;
        sha256: RetentionDigest;
        bytes: RetentionBlobLength;
      };
  /**
   * The start of standard error.
   */
  stderr:
    | RetentionAbsence
    | {
        status: "retained";
        path: string;
        sha256: RetentionDigest;
        bytes: RetentionBlobLength;
      };
  /**
   * What a terminal pane showed; never a full transcript.
   */
  paneSnapshot:
    | RetentionAbsence
    | {
        status: "retained";
        path: string;
        sha256: RetentionDigest;
        bytes: RetentionBlobLength;
      };
  /**
   * A whole check receipt.
   */
  checkReceipt:
    | RetentionAbsence
    | {
        status: "retained";
        path: string;
        sha256: RetentionDigest;
        bytes: RetentionBlobLength;
      };
  /**
   * The whole result text that the executor assembled.
   */
  result:
    | RetentionAbsence
    | {
        status: "retained";
        path: string;
        sha256: RetentionDigest;
        bytes: RetentionBlobLength;
      };
  /**
   * The start of pi's session file.
   */
  session:
    | RetentionAbsence
    | {
        status: "retained";
        path: string;
        sha256: RetentionDigest;
        bytes: RetentionBlobLength;
      };
}

/**
 * What the observation missed.
 */
export interface RetentionCoverage {
  /**
   * An observation never claims to be complete.
   */
  complete: false;
  /**
   * Every gap seen so far, oldest first. The vocabulary is open, and a gap stays listed after it has closed.
   */
  losses: RetentionLabel[];
}

/**
 * No bytes of this kind were retained.
 */
export interface RetentionAbsence {
  status: "missing";
  path: null;
  sha256: null;
  bytes: null;
}

/**
 * The host's names for the execution.
 */
export interface RetentionIdentity {
  /**
   * Unique to this attempt.
   */
  executionId: RetentionLabel;
  /**
   * The execution that started it. Null at the top.
   */
  parentExecutionId: RetentionLabel | null;
  /**
   * A logical name, which attempts may share.
   */
  childId: RetentionLabel;
  /**
   * The tool call that asked for it. Null if none did.
   */
  toolCallId: RetentionLabel | null;
  /**
   * How it was run.
   */
  executor: "process" | "herdr" | "check";
  /**
   * Of the task's text. Null if there is none.
   */
  taskDigest: RetentionDigest | null;
  /**
   * Of the agent's definition. Null if there is none.
   */
  definitionDigest: RetentionDigest | null;
  /**
   * Of the arguments and settings.
   */
  configurationDigest: RetentionDigest;
  /**
   * The host's name for the workspace. Null if it has none.
   */
  workspaceId: RetentionLabel | null;
}

/**
 * How the execution ended.
 */
export interface RetentionOutcome {
  /**
   * The exit status. Null if there was none.
   */
  code: number | null;
  /**
   * The signal that ended it. Null if none did.
   */
  signal: string | null;
  /**
   * The host's time limit stopped it.
   */
  timedOut: boolean;
  /**
   * It was cancelled.
   */
  aborted: boolean;
  /**
   * The executor itself cut the output.
   */
  truncated: boolean;
  /**
   * The host counts it as failed, which it may with status 0.
   */
  failed: boolean;
}

/**
 * Where the execution ran.
 */
export interface RetentionNative {
  /**
   * The process. Null if none was seen.
   */
  pid: number | null;
  /**
   * Herdr's pane. Null outside Herdr.
   */
  paneId: RetentionText | null;
  /**
   * Herdr's name for the agent. Null outside Herdr.
   */
  agentName: RetentionText | null;
  /**
   * Herdr's tab. Null outside Herdr.
   */
  tabId: RetentionText | null;
  /**
   * Repeats nativeSession.sessionId.
   */
  sessionId: RetentionUuid | null;
  /**
   * Repeats nativeSession.sessionPath.
   */
  sessionPath: RetentionText | null;
  /**
   * Repeats nativeSession.branchLeafId.
   */
  branchLeafId: RetentionEntryId | null;
}

/**
 * Where the execution ran, when the active branch is unknown.
 */
export interface RetentionNativeWithoutLeaf {
  /**
   * The process. Null if none was seen.
   */
  pid: number | null;
  /**
   * Herdr's pane. Null outside Herdr.
   */
  paneId: RetentionText | null;
  /**
   * Herdr's name for the agent. Null outside Herdr.
   */
  agentName: RetentionText | null;
  /**
   * Herdr's tab. Null outside Herdr.
   */
  tabId: RetentionText | null;
  /**
   * Repeats nativeSession.sessionId.
   */
  sessionId: RetentionUuid | null;
  /**
   * Repeats nativeSession.sessionPath.
   */
  sessionPath: RetentionText | null;
  /**
   * Repeats nativeSession.branchLeafId.
   */
  branchLeafId: null;
}

/**
 * What pointed to the session. Null before anything has.
 */
export type NativeSessionSource = null | "herdr-id" | "herdr-path" | "pi-session-file" | "pi-session-manager";

/**
 * Verified means that stable, private bytes passed the header and tree checks, and nothing more.
 */
export type NativeSessionStatus = "missing" | "verified" | "invalid" | "changed" | "truncated" | "unsupported";

/**
 * A session whose live manager named its active branch.
 */
export interface NativeSessionOnBranch {
  source: NativeSessionSource;
  status: NativeSessionStatus;
  /**
   * From the header of the kept bytes, or from Herdr. Null if neither gave it.
   */
  sessionId: RetentionUuid | null;
  /**
   * Where the file was looked for. Null if no usable path was given.
   */
  sessionPath: RetentionText | null;
  /**
   * The header's pointer to a parent, which is never followed. Null if there is none.
   */
  parentSessionPath: RetentionText | null;
  /**
   * The active leaf. Null if the manager stands before the first entry.
   */
  branchLeafId: RetentionEntryId | null;
  branchState: "observed";
  /**
   * The last entry that passed the checks; not the active one. Null if none was read.
   */
  lastPersistedEntryId: RetentionEntryId | null;
  /**
   * The digest of the bytes that this observation kept. Null if it kept none.
   */
  sha256: RetentionDigest | null;
  /**
   * Why the observation falls short. Null if it does not.
   */
  reason: RetentionLabel | null;
}

/**
 * A session whose active branch is unknown. Bytes alone never tell it.
 */
export interface NativeSessionOffBranch {
  source: NativeSessionSource;
  status: NativeSessionStatus;
  /**
   * From the header of the kept bytes, or from Herdr. Null if neither gave it.
   */
  sessionId: RetentionUuid | null;
  /**
   * Where the file was looked for. Null if no usable path was given.
   */
  sessionPath: RetentionText | null;
  /**
   * The header's pointer to a parent, which is never followed. Null if there is none.
   */
  parentSessionPath: RetentionText | null;
  branchLeafId: null;
  branchState: "unknown";
  /**
   * The last entry that passed the checks; not the active one. Null if none was read.
   */
  lastPersistedEntryId: RetentionEntryId | null;
  /**
   * The digest of the bytes that this observation kept. Null if it kept none.
   */
  sha256: RetentionDigest | null;
  /**
   * Why the observation falls short. Null if it does not.
   */
  reason: RetentionLabel | null;
}

export declare const isExecutionRetentionManifest: Validator<ExecutionRetentionManifest>;
