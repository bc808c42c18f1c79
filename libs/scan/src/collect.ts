import { AfterrunError, type CachedLog, type Source } from "@afterrun/contracts";
import { type ByteSource, type LogFile, openLogFile } from "@afterrun/session";
import { CacheFile } from "./cache.ts";
import { withoutDuplicates } from "./duplicates.ts";
import type { FoundExecution } from "./executions.ts";
import { type FileStamp, stampOf } from "./file-stamp.ts";
import { isInWorkspace } from "./identity.ts";
import type { ReadSettings } from "./log-reader.ts";
import { dropMoved } from "./moved-workspaces.ts";
import { mayCache, type ReportOptions } from "./options.ts";
import { readAll } from "./pool.ts";
import { findSources } from "./sources.ts";

/** A log, and as much of it as the settings asked to be read. */
export interface CollectedLog extends CachedLog {
  log: LogFile;
  size: number;
  open(): ByteSource;
  /** The executions that retained this session. Their references choose it too. */
  executions?: FoundExecution[];
}

export interface Collection {
  sources: Source[];
  logs: CollectedLog[];
  executions: FoundExecution[];
}

interface Candidate extends FileStamp {
  log: LogFile;
  cache: CacheFile<CachedLog> | undefined;
  entry: CachedLog | undefined;
  execution?: FoundExecution;
}

const MANY_LOGS = 5000;

const isPassingFault = ({ identity, summary }: CachedLog): boolean =>
  summary ? /READ_FAILED|DURING_READ/.test(summary.rejection?.code ?? "") : identity.sessionId === null;

/** Undefined if the retained bytes fail their digests, which the execution then reports as a loss. */
async function readRetained({ session }: FoundExecution, settings: ReadSettings): Promise<CachedLog | undefined> {
  try {
    return session && (await new (await import("./log-reader.ts")).LogReader(settings).readFrom(session));
  } catch (error) {
    if (error instanceof AfterrunError) return undefined;
    throw error;
  }
}

function collected({ log, size, entry, execution }: Candidate): CollectedLog[] {
  if (execution) execution.sessionEntry = entry ?? null;
  if (!entry) return [];
  return [
    execution?.session
      ? { ...entry, ...execution.session, executions: [execution] }
      : { ...entry, log, size, open: () => openLogFile(log.path) },
  ];
}

/** Finds every log, and reads those that the cache cannot answer for. Each session is given once. */
export async function collect(options: ReportOptions, settings: ReadSettings): Promise<Collection> {
  const { sources, discoveries, executions } = await findSources(options, settings.gates);
  if (sources.reduce((sum, { logs }) => sum + logs, 0) >= MANY_LOGS) options.onLargeInput?.();
  const useCache = mayCache(options) && !Object.values(settings.gates).some(Boolean);
  const caches: CacheFile<CachedLog>[] = [];
  const candidatesOf = (folder: string, logs: { log: LogFile; execution?: FoundExecution }[]): Candidate[] => {
    const cache =
      useCache && logs.length > 0
        ? new CacheFile<CachedLog>([folder, logs[0]?.log.host, settings.ignorable, settings.exemplar])
        : undefined;
    if (cache) caches.push(cache);
    return logs.map(({ log, execution }) => {
      const { size, key } = stampOf(log);
      return { log, execution, size, key, cache, entry: key === undefined ? undefined : cache?.get(key) };
    });
  };
  const retained = executions.flatMap((execution) =>
    execution.session ? [{ log: execution.session.log, execution }] : [],
  );
  const candidates = [
    ...discoveries.flatMap(({ root, logs }) =>
      candidatesOf(
        root,
        logs.map((log) => ({ log })),
      ),
    ),
    ...candidatesOf(sources.at(-1)?.folder ?? "", retained),
  ];

  if (settings.workspace !== undefined || options.by === "workspace")
    await dropMoved(candidates.filter(({ execution }) => !execution));

  const suffices = ({ identity, summary }: CachedLog): boolean =>
    summary !== undefined || settings.headerOnly === true || !isInWorkspace(identity.within, settings.workspace);
  const unread = candidates.filter(({ entry }) => !entry || !suffices(entry));
  const files = unread.filter(({ execution }) => !execution);
  for (const [index, entry] of (await readAll(files, settings, options)).entries())
    (files[index] as Candidate).entry = entry;
  for (const candidate of unread)
    if (candidate.execution) candidate.entry = await readRetained(candidate.execution, settings);

  for (const { cache, key, entry } of candidates) if (key && entry && !isPassingFault(entry)) cache?.keep(key, entry);
  for (const cache of caches) cache.save();
  return { sources, logs: withoutDuplicates(candidates.flatMap(collected)), executions };
}
