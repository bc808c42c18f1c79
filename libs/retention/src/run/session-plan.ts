import { realpathSync, statSync, watch } from "node:fs";
import { dirname, join } from "node:path";
import { ensurePrivateDirectory, unlessAbsent } from "@afterrun/archive";
import { AfterrunError, afterrunHome, resolveUserPath } from "@afterrun/contracts";
import type { ExecutionRetention } from "../handle.ts";
import { allocateNativeSessionTarget, ENV_NATIVE_SESSION_ROOT, ENV_RETAIN_NATIVE_SESSIONS } from "../session-target.ts";
import type { PiCommand } from "./pi-command.ts";

const OBSERVE_DELAY_MS = 1000;

export interface SessionPlan {
  root: string;
  /** The file to observe. */
  path?: string;
  /** Whether `path` is ours, and so must be passed to pi. */
  isAllocated?: boolean;
  /** Why afterrun's own folder could not give a target. The command then runs as it was typed. */
  failure?: Error;
}

function refuse(why: string): never {
  throw new AfterrunError("SESSION_TARGET_REFUSED", why);
}

const canonical = (path: string): string => unlessAbsent(() => realpathSync(path)) ?? path;

/** Decides which session file, if any, a run retains. It throws only for what the operator asked wrongly. */
export function planSession(pi: PiCommand | undefined, executionId: string, isFlagGiven: boolean): SessionPlan {
  const givenRoot = process.env[ENV_NATIVE_SESSION_ROOT]?.trim();
  const root = givenRoot ? resolveUserPath(givenRoot) : join(afterrunHome(), "sessions");
  if (!pi?.startsSession)
    return isFlagGiven ? refuse("--retain-session needs a command that starts a pi session") : { root };
  if (!isFlagGiven && process.env[ENV_RETAIN_NATIVE_SESSIONS] !== "1") return planGivenSession(root, pi.session);
  if (pi.sessionFlag)
    refuse(
      `${isFlagGiven ? "--retain-session" : `${ENV_RETAIN_NATIVE_SESSIONS}=1`} chooses the session file, so it cannot go with pi's ${pi.sessionFlag}`,
    );
  try {
    const realRoot = canonical(givenRoot ? root : ensurePrivateDirectory(root));
    return { root: realRoot, path: allocateNativeSessionTarget(realRoot, executionId), isAllocated: true };
  } catch (error) {
    if (givenRoot && error instanceof AfterrunError) throw error;
    return { root, failure: error as Error };
  }
}

/** pi's `--session` also takes an id, which locates nothing. */
function planGivenSession(root: string, session: string | undefined): SessionPlan {
  if (!session?.endsWith(".jsonl")) return { root };
  const path = resolveUserPath(session);
  try {
    return { root: path.startsWith(`${root}/`) ? root : canonical(root), path };
  } catch {
    return { root, path };
  }
}

export function hasContent(path: string): boolean {
  try {
    return statSync(path).size > 0;
  } catch {
    return false;
  }
}

/** Observes the session soon after each change, so that a crash loses little. The function it gives takes the last look. */
export function followSession(retention: ExecutionRetention, path: string): () => void {
  const observe = (): void => retention.observeSession({ source: "pi-session-file", value: path });
  const observeIfWritten = (): void => {
    timer = undefined;
    if (hasContent(path)) observe();
  };
  let timer: NodeJS.Timeout | undefined;
  let watcher: { close(): void } | undefined;
  observeIfWritten();
  try {
    watcher = watch(dirname(path), () => {
      timer ??= setTimeout(observeIfWritten, OBSERVE_DELAY_MS);
    }).on("error", () => {});
  } catch {
    // Where nothing can be watched, the last look still retains the session.
  }
  return () => {
    watcher?.close();
    clearTimeout(timer);
    observe();
  };
}
