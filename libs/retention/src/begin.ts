import { randomUUID } from "node:crypto";
import { isAbsolute } from "node:path";
import { unlessAbsent } from "@afterrun/archive";
import { type RetentionIdentity, sha256 } from "@afterrun/contracts";
import { ENV_EXECUTION_ARCHIVE } from "@afterrun/retention-reader/wire";
import { type ExecutionRetention, idleHandle, liveHandle } from "./handle.ts";
import { Publisher } from "./publisher.ts";
import { ENV_NATIVE_SESSION_ROOT } from "./session-target.ts";
import { fitIdentity, fitLabel, hasDropped } from "./wire-values.ts";

const MAX_LIVE_OBSERVATIONS = 32;

export interface RetentionOptions {
  /** The only tree that session files may be read from. Default: `PI_GRANTS_NATIVE_SESSION_ROOT`. */
  sessionRoot?: string;
  /** An archive for the output and session that do not fit in the manifest's blobs. Default: they are dropped. */
  archiveRoot?: string;
  /** For the record beside the manifest. Default: none, and the current directory. */
  program?: string;
  cwd?: string;
}

const live = new Set<Publisher>();

/** Starts to retain an execution. It neither waits nor throws: what it cannot do shows in the handle's status. */
export function beginExecutionRetention(
  identity: RetentionIdentity,
  directory: string | undefined = process.env[ENV_EXECUTION_ARCHIVE],
  options: RetentionOptions = {},
): ExecutionRetention {
  if (!directory) return idleHandle();
  try {
    return liveHandle(admit(identity, directory, options));
  } catch (error) {
    return idleHandle(error as Error);
  }
}

function admit(given: RetentionIdentity, directory: string, options: RetentionOptions): Publisher {
  if (!isAbsolute(directory) || directory.split(/[/\\]/).includes(".pi"))
    throw new Error("the executions folder must be an absolute path outside any .pi folder");
  if (live.size >= MAX_LIVE_OBSERVATIONS) {
    // The refused observation writes nothing, so the newest live one carries the trace.
    [...live].at(-1)?.evidence.lose("sibling-observation-refused");
    throw new Error(`${MAX_LIVE_OBSERVATIONS} observations are already live`);
  }
  const identity = fitIdentity(given);
  const publisher: Publisher = new Publisher({
    directory,
    identity,
    archiveId: randomUUID(),
    archiveRoot: options.archiveRoot,
    sessionRoot: options.sessionRoot ?? process.env[ENV_NATIVE_SESSION_ROOT],
    program: fitLabel(options.program),
    cwd: options.cwd ?? unlessAbsent(() => process.cwd()) ?? null,
    onClose: () => live.delete(publisher),
  });
  live.add(publisher);
  if (hasDropped(given, identity)) publisher.evidence.lose("identity-value-dropped");
  return publisher;
}

/** The digest of a value's plain JSON, so the order of its keys matters. */
export function retentionConfigurationDigest(configuration: unknown): string {
  return sha256(JSON.stringify(configuration) ?? "null");
}
