import type { SessionEvent, Timeline, TimelineEntry } from "@afterrun/contracts";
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
import { gateEvent, oneLine } from "@afterrun/session";

const PREVIEW_LENGTH = 160;
const TEXTS = ["text", "message", "command", "subject"] as const;

/** Output and arguments are the bulk of a log, and masking them is the dear part of reading it. */
function withoutBulk(event: SessionEvent): SessionEvent {
  if (event.type === "tool.result") return { ...event, output: undefined };
  if (event.type !== "tool.call") return event;
  const subject = subjectOf(event.arguments) ?? (event.kind === "edit" ? editsOf(event.arguments)[0]?.path : undefined);
  return { ...event, arguments: { name: subject } };
}

/** The texts were masked whole, since half a credential has no shape. */
function shorten(entry: Partial<Record<(typeof TEXTS)[number], string>> & TimelineEntry): void {
  for (const key of TEXTS) if (entry[key] !== undefined) entry[key] = oneLine(entry[key], PREVIEW_LENGTH);
  if (entry.type === "call") entry.edits = undefined;
}

async function outlineOf(log: CollectedLog, options: ScanOptions): Promise<Timeline> {
  const builder = new TimelineBuilder();
  const onEvent = (event: SessionEvent): void => builder.push(gateEvent(withoutBulk(event), options));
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
