import { AfterrunError, type SessionEvent } from "@afterrun/contracts";
import { safeLabel } from "@afterrun/session";
import { closest } from "fastest-levenshtein";
import { type CollectedLog, collect } from "./collect.ts";
import { withoutDuplicates } from "./duplicates.ts";
import { idDigest, isInWorkspace } from "./identity.ts";
import { LogReader, type ReadExtras } from "./log-reader.ts";
import { type ScanOptions, SHUT_GATES } from "./options.ts";
import { Prices } from "./prices.ts";
import { judge, type ScannedLog, type SummarizedLog } from "./rows.ts";
import { settingsOf } from "./scan-logs.ts";

const MATCHES_IN_MESSAGE = 5;

/** A log to read: one that was found, or one whose bytes come from the archive. */
export type ReadableLog = Pick<CollectedLog, "log" | "open"> & Partial<Pick<CollectedLog, "identity">>;

/** Every log by its header alone. A session is chosen from all workspaces, unless one is named. */
export async function indexLogs(options: ScanOptions): Promise<CollectedLog[]> {
  const settings = settingsOf({ ...options, ...SHUT_GATES, allWorkspaces: options.workspace === undefined });
  const { logs } = await collect(options, { ...settings, headerOnly: true });
  return withoutDuplicates(logs).filter(({ identity }) => isInWorkspace(identity.within, settings.workspace));
}

/** Chooses by id or reference, or by a unique start of either. The `qsr1-` or `session-` in front may be left out. */
export function chooseLog(logs: CollectedLog[], selector: string): CollectedLog {
  const wanted = selector.trim();
  const namesOf = ({ identity: { ref, sessionId } }: CollectedLog): string[] => (sessionId ? [ref, sessionId] : [ref]);
  const digests = new Set([...new Set(logs.map(({ log }) => log.host))].map((host) => idDigest(host, selector)));
  const tests: ((log: CollectedLog) => boolean)[] = [
    (log) => digests.has(log.identity.idDigest) || namesOf(log).includes(wanted),
    (log) =>
      namesOf(log).some((name) => name.startsWith(wanted) || name.replace(/^(qsr1|session)-/, "").startsWith(wanted)),
  ];
  for (const test of wanted === "" ? [] : tests) {
    const [match, ...others] = logs.filter(test);
    if (match && others.length === 0) return match;
    if (!match) continue;
    const refs = [match, ...others].slice(0, MATCHES_IN_MESSAGE).map(({ identity }) => identity.ref);
    throw new AfterrunError(
      "AMBIGUOUS_SESSION",
      `${others.length + 1} sessions match "${safeLabel(wanted)}", such as:\n  ${refs.join("\n  ")}`,
    );
  }
  const shown = safeLabel(wanted);
  const owners = new Map(
    logs.flatMap((log) => namesOf(log).map((name) => [name.slice(0, shown.length), log] as const)),
  );
  const nearest = owners.size > 0 && shown !== "" ? owners.get(closest(shown, [...owners.keys()])) : undefined;
  const advice = nearest
    ? `The nearest is ${nearest.identity.ref}; \`afterrun sessions --all-workspaces\` lists them all.`
    : "`afterrun sources` shows where afterrun looks.";
  throw new AfterrunError("UNKNOWN_SESSION", `no session matches "${shown}". ${advice}`);
}

export async function findLog(selector: string, options: ScanOptions = {}): Promise<CollectedLog> {
  return chooseLog(await indexLogs(options), selector);
}

/** Reads one log afresh, passing on its own events with all their content. */
export async function scanOne(
  readable: ReadableLog,
  options: ScanOptions,
  extras: Omit<ReadExtras, "source"> = {},
): Promise<ScannedLog & { prices: Prices }> {
  const reader = new LogReader({ ...settingsOf(options), workspace: undefined });
  const onEvent = (event: SessionEvent): void => (event.inherited ? undefined : extras.onEvent?.(event));
  const read = await reader.readFrom(readable, { ...extras, onEvent });
  const identity = { ...read.identity, ref: readable.identity?.ref ?? read.identity.ref };
  const summarized = { size: 0, ...readable, ...read, identity } as SummarizedLog;
  const prices = await Prices.for(summarized.summary.spend);
  return { ...judge(summarized, prices, options), prices };
}
