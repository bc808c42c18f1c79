import type { Desk } from "@afterrun/capture";
import { AfterrunError, type Timeline } from "@afterrun/contracts";
import { storageFault } from "@afterrun/reviewer";
import type { CollectedLog } from "@afterrun/scan/collect";
import { subagentIndex } from "@afterrun/scan/runs";

/** Asked at every request, since a terminal can freeze a comparison at any time. */
export function withheldNow(desk: Desk): Set<string> {
  try {
    return desk.withheldRefs();
  } catch (error) {
    // An archive that cannot be read shows no comparison either, so there is none to keep blind.
    storageFault(error);
    return new Set();
  }
}

/** Adds the subagents that the runs have started since they were frozen. */
export function withTheirSubagents(withheld: ReadonlySet<string>, logs: CollectedLog[]): ReadonlySet<string> {
  if (withheld.size === 0) return withheld;
  const subagentsOf = subagentIndex(logs);
  const hidden = new Set(logs.filter(({ identity }) => withheld.has(identity.ref)));
  for (const log of hidden) for (const subagent of subagentsOf(log)) hidden.add(subagent);
  return new Set([...withheld, ...[...hidden].map(({ identity }) => identity.ref)]);
}

export function assertShown(ref: string, withheld: ReadonlySet<string>): void {
  if (withheld.has(ref))
    throw new AfterrunError("RUN_WITHHELD", "it is in a blind comparison, and comes back once the choice is stored");
}

export function withoutWithheld(timeline: Timeline, withheld: ReadonlySet<string>): Timeline {
  for (const ref of [timeline.ref, timeline.execution?.sessionRef ?? ""]) assertShown(ref, withheld);
  const subagents = timeline.subagents.filter(({ ref }) => !withheld.has(ref));
  return { ...timeline, subagents: subagents.map((subagent) => withoutWithheld(subagent, withheld)) };
}
