import type { ExemplarLimit, Finding, SessionEvent } from "@afterrun/contracts";
import type { LogReading } from "@afterrun/session";
import type { FinishedCall } from "./finished-call.ts";
import type { Meter } from "./meter.ts";

/** A finding as a detector gives it. Its name, version and occurrence are added for it. */
export type Draft = Omit<Finding, "detector" | "version" | "occurrence">;

export interface DetectionOptions {
  /** Switches `economical-fix` on. A limit in dollars is applied later, with the prices. */
  exemplar?: ExemplarLimit;
}

/** One pass over one session's own events. */
export interface Fold {
  /** Turns, messages, retries, compactions, branches, and results that leave a command running. */
  event?: (event: SessionEvent) => void;
  /** Comes when the call has ended. A call that was cancelled never does. */
  call?: (call: FinishedCall) => void;
  finish(reading: LogReading): Draft[];
}

export interface Detector {
  /** Raise it whenever the rule changes. */
  version: string;
  start(meter: Meter, options: DetectionOptions): Fold;
}

/** A person, or the agent that delegated the task, has said something. */
export const isInstruction = (event: SessionEvent): boolean =>
  event.type === "user.message" && event.source !== "context";
