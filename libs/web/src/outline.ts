import type { SessionEvent, Timeline, TimelineEntry, ToolCallEvent } from "@afterrun/contracts";
import type { ScanOptions } from "@afterrun/scan";
import type { CollectedLog } from "@afterrun/scan/collect";
import { editsOf, subjectOf } from "@afterrun/scan/edits";
import { executionReport } from "@afterrun/scan/executions";
import { mayCache } from "@afterrun/scan/options";
import { Prices } from "@afterrun/scan/prices";
import { subagentIndex } from "@afterrun/scan/runs";
import { type Selection, scanOne } from "@afterrun/scan/select";
import { readTimeline } from "@afterrun/scan/timeline";
import { TimelineBuilder } from "@afterrun/scan/timeline-builder";
import { type Gates, gateEvent, oneLine } from "@afterrun/session";

const PREVIEW_LENGTH = 160;
const TEXTS = ["text", "message", "command", "subject"] as const;

/**
 * Masking is the dear part of reading a log. So output and arguments, which are its bulk, are dropped before the gates,
 * and a command or a path that comes again passes them only once.
 */
function outlineGate(gates: Gates): (event: SessionEvent) => SessionEvent {
  const passed = new Map<string, Pick<ToolCallEvent, "command" | "arguments">>();
  return (event) => {
    if (event.type !== "tool.call") return gateEvent(event, event.type === "tool.result" ? {} : gates);
    const name = subjectOf(event.arguments) ?? (event.kind === "edit" ? editsOf(event.arguments)[0]?.path : undefined);
    const key = JSON.stringify([event.command, name]);
    if (!passed.has(key)) {
      const gated = gateEvent({ ...event, arguments: { name } }, gates) as ToolCallEvent;
      passed.set(key, { command: gated.command, arguments: gated.arguments });
    }
    return Object.assign(gateEvent(event, {}), passed.get(key));
  };
}

/** The texts were masked whole, since half a credential has no shape. */
function shorten(entry: Partial<Record<(typeof TEXTS)[number], string>> & TimelineEntry): void {
  for (const key of TEXTS) if (entry[key] !== undefined) entry[key] = oneLine(entry[key], PREVIEW_LENGTH);
  if (entry.type === "call") entry.edits = undefined;
}

async function outlineOf(log: CollectedLog, options: ScanOptions): Promise<Timeline> {
  const builder = new TimelineBuilder();
  const gate = outlineGate(options);
  const onEvent = (event: SessionEvent): void => builder.push(gate(event));
  const { identity, session, rejected, prices } = await scanOne(
    log,
    { ...options, cache: mayCache(options) },
    { onEvent },
  );
  const entries = builder.finish((session ?? rejected.unqualified).incidents, prices);
  entries.forEach(shorten);
  return { version: 1, ref: identity.ref, ...(session ? { session } : { rejected }), entries, subagents: [] };
}

/** A run's timeline with no output or edits, and one line of each other text, and the logs that hold the rest. */
export async function readOutline(
  { ref, log: root, execution, logs }: Selection,
  options: ScanOptions,
): Promise<{ timeline: Timeline; logs: CollectedLog[] }> {
  if (!root) return { timeline: await readTimeline(ref, options), logs: [] };
  const timeline = await outlineOf(root, options);
  const subagentsOf = subagentIndex(logs);
  const family = new Map([[root, timeline]]);
  for (const [log, parent] of family)
    for (const child of subagentsOf(log)) {
      if (family.has(child)) continue;
      const subagent = await outlineOf(child, options);
      if (subagent.session) subagent.session.parentRef = parent.ref;
      parent.subagents.push(subagent);
      family.set(child, subagent);
    }
  if (execution) timeline.execution = executionReport(execution, await Prices.for([]), options);
  return { timeline, logs: [...family.keys()] };
}
