import { availableParallelism } from "node:os";
import { type CachedLog, IS_BUILT, packageFile } from "@afterrun/contracts";
import type { LogFile } from "@afterrun/session";
import type { ReadSettings } from "./log-reader.ts";
import type { ScanOptions } from "./options.ts";

/** What every thread gets. Each takes the next log by raising `next[0]`, and counts it done in `next[1]`. */
export interface SharedWork {
  logs: LogFile[];
  settings: ReadSettings;
  next: Int32Array;
}

export type WorkResults = [index: number, result: CachedLog][];

/** A thread takes about as long to start as this many bytes take to read. */
const BYTES_FOR_A_THREAD = 12_000_000;
const MAX_THREADS = 6;
const COMPRESSION_RATIO = 4;
/** Opening a log costs about as much as reading this many bytes. */
const BYTES_FOR_A_LOG = 15_000;

export async function takeShare({ logs, settings, next }: SharedWork, afterEach?: () => void): Promise<WorkResults> {
  const reader = new (await import("./log-reader.ts")).LogReader(settings);
  const results: WorkResults = [];
  for (let index = Atomics.add(next, 0, 1); index < logs.length; index = Atomics.add(next, 0, 1)) {
    results.push([index, await reader.read(logs[index] as LogFile)]);
    Atomics.add(next, 1, 1);
    afterEach?.();
  }
  return results;
}

async function shareInWorker(work: SharedWork): Promise<WorkResults> {
  const { Worker } = await import("node:worker_threads");
  const script = packageFile(IS_BUILT ? "dist/scan-worker.js" : "libs/scan/src/worker.ts");
  const worker = new Worker(script, { workerData: work, execArgv: [] });
  return new Promise((resolve, reject) => worker.once("message", resolve).once("error", reject));
}

/** Reads each log once, on this thread and on as many others as the input pays for. Results keep the order given. */
export async function readAll(
  files: { log: LogFile; size: number }[],
  settings: ReadSettings,
  { threads, onProgress }: ScanOptions,
): Promise<CachedLog[]> {
  if (files.length === 0) return [];
  const weighted = files.map(({ log, size }, position) => {
    const decoded = settings.headerOnly ? 0 : size * (log.name.endsWith(".zstd") ? COMPRESSION_RATIO : 1);
    return { log, position, weight: BYTES_FOR_A_LOG + decoded };
  });
  const total = weighted.reduce((sum, { weight }) => sum + weight, 0);
  const worthwhile = Math.min(availableParallelism(), MAX_THREADS, Math.ceil(total / BYTES_FOR_A_THREAD));
  // The largest go first, so that no thread is left alone with one at the end.
  const queue = weighted.toSorted((a, b) => b.weight - a.weight);
  const work = { logs: queue.map(({ log }) => log), settings, next: new Int32Array(new SharedArrayBuffer(8)) };

  const workers = Array.from({ length: Math.min(threads ?? worthwhile, files.length) - 1 }, () => shareInWorker(work));
  const own = takeShare(work, onProgress && (() => onProgress(Atomics.load(work.next, 1), files.length)));
  const results: CachedLog[] = Array.from({ length: files.length });
  for (const share of await Promise.all([own, ...workers]))
    for (const [index, result] of share) results[queue[index]?.position as number] = result;
  return results;
}
