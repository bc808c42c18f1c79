// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Positive } from "../../common/v1/scalars.js";
import type { RecordTime } from "./values.js";
import type { Validator } from "../../validator.js";

/**
 * Who holds a case's lock: case-decisions/<case id>.lock.owner. It explains the lock, and never expires it.
 */
export interface LockOwner {
  /**
   * The version of this shape.
   */
  version: "lock-owner-v1";
  /**
   * The content of the lock that it describes.
   */
  token: string;
  /**
   * The process.
   */
  pid: Positive;
  /**
   * The machine that the process ran on.
   */
  hostname: string;
  lockedAt: RecordTime;
}

export declare const isLockOwner: Validator<LockOwner>;
