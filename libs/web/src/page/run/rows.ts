import type { Incident, Timeline, TimelineEntry } from "@afterrun/contracts";

interface RowPlace {
  /** Stays the same when the gates open or a subagent is folded. */
  key: string;
  /** 0 in the run itself, 1 in its subagents, and so on. */
  depth: number;
  /** The size of its session's latest prompt. Null before the first that was logged. */
  context: number | null;
  /** Those that it shows; for a subagent, all of its own. */
  incidents: Incident[];
}

export type EntryRow = RowPlace & { entry: TimelineEntry; subagent?: undefined };
export type SubagentRow = RowPlace & { entry?: undefined; subagent: Timeline };
export type Row = EntryRow | SubagentRow;

export const incidentsOf = ({ session, rejected }: Timeline): Incident[] =>
  session?.incidents ?? rejected?.unqualified.incidents ?? [];

export const withSubagents = (timeline: Timeline): Timeline[] => [
  timeline,
  ...timeline.subagents.flatMap(withSubagents),
];

const startOf = ({ session, rejected }: Timeline): number => (session ?? rejected)?.startedAt ?? 0;

/** A timeline as one list, with each subagent set in at the moment that it began. */
export function rowsOf(timeline: Timeline, folded: ReadonlySet<string>, depth = 0, rows: Row[] = []): Row[] {
  const { ref, entries } = timeline;
  const incidents = incidentsOf(timeline);
  const waiting = timeline.subagents.toReversed();
  const setInSubagents = (before: number): void => {
    for (let subagent = waiting.at(-1); subagent && startOf(subagent) < before; subagent = waiting.at(-1)) {
      waiting.pop();
      rows.push({ key: subagent.ref, depth: depth + 1, context: null, incidents: incidentsOf(subagent), subagent });
      if (!folded.has(subagent.ref)) rowsOf(subagent, folded, depth + 1, rows);
    }
  };
  let context: number | null = null;
  for (const [index, entry] of entries.entries()) {
    if (entry.time !== null) setInSubagents(entry.time);
    if (entry.type === "reply") {
      context = entry.contextTokens ?? context;
      // A reply that only makes calls is told by its calls.
      if (!entry.text && !entry.incidents && entries[index + 1]?.type === "call") continue;
    }
    const shown = entry.incidents?.flatMap((at) => incidents[at] ?? []) ?? [];
    rows.push({ key: depth === 0 ? `${index}` : `${ref}.${index}`, depth, context, incidents: shown, entry });
  }
  setInSubagents(Number.POSITIVE_INFINITY);
  return rows;
}

function lastRowOfTurn(rows: Row[], first: number): number {
  const { depth, entry } = rows[first] as EntryRow;
  const isInTurn = (row: Row | undefined): boolean =>
    row !== undefined && (row.depth > depth || (row.depth === depth && row.entry?.turn === entry.turn));
  let last = first;
  while (isInTurn(rows[last + 1])) last++;
  return last;
}

/** The first and last row of each incident. A turn's end is marked on its first row, so that counts only alone. */
export function incidentSpans(rows: Row[]): Map<Incident, [first: number, last: number]> {
  const ofTurns = new Map<Incident, [number, number]>();
  const ofSteps = new Map<Incident, [number, number]>();
  for (const [index, { incidents, entry }] of rows.entries())
    for (const incident of incidents)
      if (entry?.type === "turn") ofTurns.set(incident, [index, lastRowOfTurn(rows, index)]);
      else if (entry) ofSteps.set(incident, [ofSteps.get(incident)?.[0] ?? index, index]);
  return new Map([...ofTurns, ...ofSteps]);
}
