import { type ScannedLog, type ScannedLogs, type ScanOptions, scanLogs } from "@afterrun/scan";
import { SHUT_GATES } from "@afterrun/scan/options";
import { isQualified } from "@afterrun/scan/rows";
import { gatherRuns, type Run, rankRuns } from "@afterrun/scan/runs";
import { withTheirSubagents } from "./withholding.ts";

/** One content-free scan, from which the withheld runs are gone. */
export interface Snapshot extends ScannedLogs {
  runs: Run[];
  withheld: number;
}

export interface SnapshotRequest extends Pick<ScanOptions, "since" | "until"> {
  withheld: ReadonlySet<string>;
  maxAgeMs: number;
}

/** Time for a browser to start. */
const FIRST_SCAN_FRESH_FOR_MS = 15_000;

function snapshotOf(scanned: ScannedLogs, withheld: ReadonlySet<string>): Snapshot {
  const hidden = withTheirSubagents(withheld, scanned.logs);
  const logs = scanned.logs.filter(({ identity }) => !hidden.has(identity.ref));
  return {
    ...scanned,
    logs,
    executions: scanned.executions.filter(({ sessionRef }) => !hidden.has(sessionRef ?? "")),
    runs: rankRuns(gatherRuns(logs.filter(isQualified), scanned.prices)),
    withheld: scanned.logs.length - logs.length,
  };
}

/** Keeps the latest scan, so that changing a filter does not look at every log again. */
export class Snapshots {
  readonly #options: ScanOptions;
  #latest: { key: string; finishedAt: number; snapshot: Promise<Snapshot> } | undefined;
  #first: { scanned: ScannedLogs; freshUntil: number } | undefined;

  constructor(options: ScanOptions, scanned?: ScannedLogs) {
    this.#first = scanned && { scanned, freshUntil: performance.now() + FIRST_SCAN_FRESH_FOR_MS };
    this.#options = options;
  }

  get(request: SnapshotRequest): Promise<Snapshot> {
    const { since = this.#options.since, until = this.#options.until, withheld, maxAgeMs } = request;
    const key = JSON.stringify([since, until, [...withheld]]);
    if (this.#latest?.key === key && performance.now() - this.#latest.finishedAt <= maxAgeMs)
      return this.#latest.snapshot;
    const snapshot = this.#scan(since, until).then((scanned) => snapshotOf(scanned, withheld));
    const latest = { key, finishedAt: Number.POSITIVE_INFINITY, snapshot };
    this.#latest = latest;
    snapshot.then(
      () => (latest.finishedAt = performance.now()),
      () => (latest.finishedAt = Number.NEGATIVE_INFINITY),
    );
    return snapshot;
  }

  /** The scan that was handed over serves once, since making runs of it changes it. */
  async #scan(since: ScanOptions["since"], until: ScanOptions["until"]): Promise<ScannedLogs> {
    const [first, options] = [this.#first, this.#options];
    this.#first = undefined;
    if (first && performance.now() < first.freshUntil && since === options.since && until === options.until)
      return first.scanned;
    return scanLogs({ ...options, since, until, ...SHUT_GATES });
  }

  /** A log of the latest scan, however old that is. */
  async find(ref: string): Promise<ScannedLog | undefined> {
    return (await this.#latest?.snapshot)?.logs.find(({ identity }) => identity.ref === ref);
  }
}
