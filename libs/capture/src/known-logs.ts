import type { ArchivedLog } from "@afterrun/contracts";
import { Catalogue, soundComparisons } from "@afterrun/reviewer";
import type { ScanOptions } from "@afterrun/scan";
import type { CollectedLog } from "@afterrun/scan/collect";
import { subagentIndex } from "@afterrun/scan/runs";
import { indexLogs } from "@afterrun/scan/select";
import { asCollected } from "./archived-log.ts";

/** The longest version of each log that a case or a comparison rests on. */
export function archivedLogs(root: string): ArchivedLog[] {
  const ofCases = [...new Catalogue(root).current.values()].flatMap(({ observed }) => observed?.log ?? []);
  const compared = soundComparisons(root).flatMap(({ variants }) => variants.flatMap(({ logs }) => logs));
  const oldestFirst = [...ofCases, ...compared].toSorted((a, b) => (a.run.lastEventAt ?? 0) - (b.run.lastEventAt ?? 0));
  return [...new Map(oldestFirst.map((log) => [log.run.ref, log])).values()];
}

/** The logs on disk, by their headers, and the archived ones that are no longer there. */
export async function knownLogs(root: string, options: ScanOptions): Promise<CollectedLog[]> {
  const onDisk = await indexLogs(options);
  const refs = new Set(onDisk.map(({ identity }) => identity.ref));
  const gone = archivedLogs(root).filter(
    ({ run }) => !refs.has(run.ref) && (options.platform ?? run.host) === run.host,
  );
  return [...onDisk, ...gone.map((log) => asCollected(root, log))];
}

/** A log, then its subagents at any depth. */
export function withSubagents(log: CollectedLog, logs: CollectedLog[]): CollectedLog[] {
  const subagentsOf = subagentIndex(logs);
  const family = new Set([log]);
  for (const member of family) for (const subagent of subagentsOf(member)) family.add(subagent);
  return [...family];
}
