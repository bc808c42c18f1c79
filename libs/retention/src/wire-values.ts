import type { RetentionIdentity, RetentionOutcome } from "@afterrun/contracts";

/**
 * The value if a manifest can hold it, else null: one bad value must not stop every later manifest.
 * Paths and pane names are bounded in bytes, which keeps the whole within the reader's limit.
 */
export function fitText(value: unknown, maxBytes = 4096): string | null {
  // oxlint-disable-next-line no-control-regex
  const isLabel = typeof value === "string" && /^[^\0-\x1f\x7f]+$/.test(value) && value.isWellFormed();
  return isLabel && Buffer.byteLength(value) <= maxBytes ? value : null;
}

export function fitLabel(value: unknown, maxLength = 512): string | null {
  const text = fitText(value);
  return text !== null && text.length <= maxLength ? text : null;
}

const fitDigest = (value: unknown): string | null =>
  typeof value === "string" && /^[a-f0-9]{64}$/.test(value) ? value : null;

/** The identity's own fields and no others. One that may be null becomes null if it does not fit. */
export function fitIdentity(identity: RetentionIdentity): RetentionIdentity {
  return {
    executionId: identity.executionId,
    parentExecutionId: fitLabel(identity.parentExecutionId),
    childId: fitLabel(identity.childId) ?? "unnamed",
    toolCallId: fitLabel(identity.toolCallId),
    executor: identity.executor,
    taskDigest: fitDigest(identity.taskDigest),
    definitionDigest: fitDigest(identity.definitionDigest),
    configurationDigest: identity.configurationDigest,
    workspaceId: fitLabel(identity.workspaceId),
  };
}

export function fitOutcome({ code, signal, timedOut, aborted, truncated, failed }: RetentionOutcome): RetentionOutcome {
  return {
    code: typeof code === "number" && code === (code | 0) ? code : null,
    signal: fitLabel(signal, 64),
    timedOut: Boolean(timedOut),
    aborted: Boolean(aborted),
    truncated: Boolean(truncated),
    failed: Boolean(failed),
  };
}

/** Whether fitting replaced a value that the host gave. */
export function hasDropped<T extends object>(given: T, fitted: T): boolean {
  return (Object.keys(fitted) as (keyof T)[]).some((key) => given[key] !== undefined && given[key] !== fitted[key]);
}
