import { lstatSync, type Stats } from "node:fs";
import { type CachedLog, type ScanCache, type Source, systemErrorCode } from "@afterrun/contracts";
import { type ByteSource, type LogFile, openLogFile } from "@afterrun/session";
import { CacheFile } from "./cache.ts";
import { isInWorkspace, shortDigest } from "./identity.ts";
import type { ReadSettings } from "./log-reader.ts";
import type { ScanOptions } from "./options.ts";
import { readAll } from "./pool.ts";
import { findSources } from "./sources.ts";

/** A log, and as much of it as the settings asked to be read. */
export interface CollectedLog extends CachedLog {
  log: LogFile;
  size: number;
  open(): ByteSource;
}

export interface Collection {
  sources: Source[];
  logs: CollectedLog[];
}

interface Candidate {
  log: LogFile;
  size: number;
  /** Undefined when a change to the file might not change its key. */
  key: string | undefined;
  entry: CachedLog | undefined;
}

function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch (error) {
    if (systemErrorCode(error) === undefined) throw error;
    return undefined;
  }
}

function cacheKey(log: LogFile, { dev, ino, size, mtimeMs, ctimeMs }: Stats, now: number): string | undefined {
  // A second write within one tick of the file system's clock leaves the times as they were.
  const tickMs = ctimeMs % 1000 === 0 ? 2000 : 20;
  if (log.refusal || Math.abs(now - ctimeMs) < tickMs) return undefined;
  return `${dev} ${ino} ${size} ${mtimeMs} ${ctimeMs} ${shortDigest(log.name)}`;
}

const isPassingFault = ({ identity, summary }: CachedLog): boolean =>
  summary ? /READ_FAILED|DURING_READ/.test(summary.rejection?.code ?? "") : identity.sessionId === null;

/** Finds every log, and reads those that the cache cannot answer for. */
export async function collect(options: ScanOptions, settings: ReadSettings): Promise<Collection> {
  const found = await findSources(options);
  const useCache = options.cache !== false && !options.demo && !Object.values(settings.gates).some(Boolean);
  const now = Date.now();
  const groups = found.map(({ discovery: { root, host, logs } }) => {
    const file =
      useCache && logs.length > 0 ? new CacheFile([host, root, settings.ignorable, settings.exemplar]) : undefined;
    const cached = file?.load() ?? {};
    const candidates = logs.map((log): Candidate => {
      const stats = statOf(log.path);
      const key = file && stats && cacheKey(log, stats, now);
      return { log, size: stats?.size ?? 0, key, entry: key === undefined ? undefined : cached[key] };
    });
    return { file, cached, candidates };
  });

  const all = groups.flatMap(({ candidates }) => candidates);
  const suffices = ({ identity, summary }: CachedLog): boolean =>
    summary !== undefined || settings.headerOnly === true || !isInWorkspace(identity.within, settings.workspace);
  const unread = all.filter(({ entry }) => !entry || !suffices(entry));
  for (const [index, entry] of (await readAll(unread, settings, options)).entries())
    (unread[index] as Candidate).entry = entry;

  for (const { file, cached, candidates } of groups) {
    const entries: ScanCache = {};
    for (const { key, entry } of candidates) if (key && entry && !isPassingFault(entry)) entries[key] = entry;
    const keys = Object.keys(entries);
    if (keys.length !== Object.keys(cached).length || keys.some((key) => entries[key] !== cached[key]))
      file?.save(entries);
  }
  return {
    sources: found.map(({ source }) => source),
    logs: all.map(({ log, size, entry }) => ({
      ...(entry as CachedLog),
      log,
      size,
      open: () => openLogFile(log.path),
    })),
  };
}
