import type { Timeline } from "@afterrun/contracts";
import { gateEvent } from "@afterrun/session";
import type { CollectedLog } from "./collect.ts";
import { executionReport } from "./executions.ts";
import type { ScanOptions } from "./options.ts";
import { Prices } from "./prices.ts";
import { subagentIndex } from "./runs.ts";
import { type ReadableLog, scanOne, select } from "./select.ts";
import { TimelineBuilder } from "./timeline-builder.ts";

/** The timeline of one log through the gates, without its subagents. */
export async function timelineOf(log: ReadableLog, options: ScanOptions = {}): Promise<Timeline> {
  const builder = new TimelineBuilder();
  const { identity, session, rejected, prices } = await scanOne(log, options, {
    onEvent: (event) => builder.push(gateEvent(event, options)),
  });
  const entries = builder.finish((session ?? rejected.unqualified).incidents, prices);
  return { version: 1, ref: identity.ref, ...(session ? { session } : { rejected }), entries, subagents: [] };
}

/** One session's turns, calls and incidents, with its subagents below it. */
export async function readTimeline(selector: string, options: ScanOptions = {}): Promise<Timeline> {
  const { ref, log: chosen, execution, logs } = await select(selector, options);
  const subagentsOf = subagentIndex(logs);
  const seen = new Set<CollectedLog>();
  const withSubagents = async (log: CollectedLog): Promise<Timeline> => {
    seen.add(log);
    const timeline = await timelineOf(log, options);
    for (const child of subagentsOf(log)) {
      if (seen.has(child)) continue;
      const subagent = await withSubagents(child);
      if (subagent.session) subagent.session.parentRef = timeline.ref;
      timeline.subagents.push(subagent);
    }
    return timeline;
  };
  const timeline: Timeline = chosen ? await withSubagents(chosen) : { version: 1, ref, entries: [], subagents: [] };
  return execution ? { ...timeline, execution: executionReport(execution, await Prices.for([]), options) } : timeline;
}
