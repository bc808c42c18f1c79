import type { SessionEvent, Timeline } from "@afterrun/contracts";
import { gateEvent, safeText } from "@afterrun/session";
import type { CollectedLog } from "./collect.ts";
import { executionReport, type FoundExecution } from "./executions.ts";
import { mayCache, type ScanOptions } from "./options.ts";
import { Prices } from "./prices.ts";
import type { JudgeOptions } from "./rows.ts";
import { subagentIndex } from "./runs.ts";
import { type ReadableLog, type Selection, scanOne, select } from "./select.ts";
import { TimelineBuilder } from "./timeline-builder.ts";

/** Makes an event fit to be shown. */
export type EventGate = (event: SessionEvent) => SessionEvent;

async function timelineOfLog(log: ReadableLog, options: JudgeOptions, gate: EventGate): Promise<Timeline> {
  const builder = new TimelineBuilder();
  const { identity, session, rejected, prices } = await scanOne(log, options, {
    onEvent: (event) => builder.push(gate(event)),
  });
  const entries = builder.finish((session ?? rejected.unqualified).incidents, prices);
  return { version: 1, ref: identity.ref, ...(session ? { session } : { rejected }), entries, subagents: [] };
}

const OUTPUT_BYTES = 16 * 1024;

async function outputEnds({ retained }: FoundExecution): Promise<Timeline["output"]> {
  const { readOutputEnd } = await import("@afterrun/retention-reader/execution-bytes");
  const textOf = (kind: "stdout" | "stderr"): string => {
    const bytes = readOutputEnd(retained, kind, OUTPUT_BYTES);
    // A line that was cut could hold half a credential, which has no shape to mask.
    return safeText(bytes.length < OUTPUT_BYTES ? bytes.toString() : bytes.toString().replace(/^.*\n?/, ""));
  };
  return { stdout: textOf("stdout"), stderr: textOf("stderr") };
}

/** The timeline of what was selected, and the logs that it was read from. */
export async function timelineOf(
  { ref, log: chosen, execution, logs }: Selection,
  options: ScanOptions,
  gate: EventGate,
): Promise<{ timeline: Timeline; logs: CollectedLog[] }> {
  const subagentsOf = subagentIndex(logs);
  const seen = new Set<CollectedLog>();
  const withSubagents = async (log: CollectedLog): Promise<Timeline> => {
    seen.add(log);
    const subagents: Timeline[] = [];
    for (const child of subagentsOf(log)) if (!seen.has(child)) subagents.push(await withSubagents(child));
    for (const { session } of subagents) if (session) session.parentRef = log.identity.ref;
    const hasRunningSubagent = subagents.some(({ session }) => session?.running);
    return {
      ...(await timelineOfLog(log, { ...options, cache: mayCache(options), hasRunningSubagent }, gate)),
      subagents,
    };
  };
  const timeline: Timeline = chosen ? await withSubagents(chosen) : { version: 1, ref, entries: [], subagents: [] };
  if (execution) timeline.execution = executionReport(execution, await Prices.for([]), options);
  if (execution && options.includeContent) timeline.output = await outputEnds(execution);
  return { timeline, logs: [...seen] };
}

/** One session's turns, calls and incidents, with its subagents below it. */
export async function readTimeline(selector: string, options: ScanOptions = {}): Promise<Timeline> {
  return (await timelineOf(await select(selector, options), options, (event) => gateEvent(event, options))).timeline;
}
