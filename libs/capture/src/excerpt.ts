import { ArchiveError } from "@afterrun/archive";
import type { CaseCard, ExcerptRow, ObservedCase, SessionEvent, TimelineEntry } from "@afterrun/contracts";
import { storageFault } from "@afterrun/reviewer";
import type { Gates } from "@afterrun/session";
import { archivedTimeline } from "./archived-timeline.ts";

const CONTEXT_ROWS = 3;
const MAX_ROWS = 40;
const MAX_TEXT = 4000;
const MAX_EDITS = 10;

export type Excerpt = Pick<CaseCard, "excerpt" | "noExcerpt" | "diagnostics">;

export const noExcerpt = (why: string): Excerpt => ({ excerpt: [], noExcerpt: why, diagnostics: [] });

/** A reply that only makes calls is told by its calls. */
const worthARow = (entries: TimelineEntry[]): TimelineEntry[] =>
  entries.filter((entry, index) => entry.type !== "reply" || entry.incidents || entries[index + 1]?.type !== "call");

/** The incident's turn and prompt, then its rows with a few on either side. An incident with no rows shows the log's end. */
function chooseRows(entries: TimelineEntry[], turn: number | null): number[] {
  const isRow = (entry: TimelineEntry): boolean => entry.incidents !== undefined && entry.type !== "turn";
  const endOfTurn = entries.findLastIndex((entry) => turn === null || entry.turn === turn);
  const [first, last] = entries.some(isRow)
    ? [entries.findIndex(isRow), entries.findLastIndex(isRow)]
    : [endOfTurn - CONTEXT_ROWS, endOfTurn];
  const span = [...entries.keys()].slice(Math.max(0, first - CONTEXT_ROWS), last + CONTEXT_ROWS + 1);
  const kept = span.length <= MAX_ROWS ? span : [...span.slice(0, MAX_ROWS / 2), ...span.slice(-MAX_ROWS / 2)];
  const firstTurn = entries[span[0] ?? 0]?.turn;
  const opening = ["turn", "prompt"].map((type) =>
    entries.findIndex((entry) => entry.type === type && entry.turn === (turn ?? firstTurn)),
  );
  return [...new Set([...opening.filter((index) => index !== -1), ...kept])].toSorted((a, b) => a - b);
}

/** Keeps both ends, since errors sit in tails. The text is masked already. */
function clip(text: string): string {
  return text.length <= MAX_TEXT
    ? text
    : `${text.slice(0, MAX_TEXT / 2)}\n…\n${text.slice(-MAX_TEXT / 2)}`.toWellFormed();
}

function clipped(entry: TimelineEntry): TimelineEntry {
  return JSON.parse(JSON.stringify({ ...entry, incidents: undefined }), (_key, value: unknown) =>
    typeof value === "string" ? clip(value) : Array.isArray(value) ? value.slice(0, MAX_EDITS) : value,
  );
}

/** Opens the gates for the events that make up these entries, and for no others. */
function gatesForEntries(entries: TimelineEntry[], gates: Gates): (event: SessionEvent) => Gates {
  const seqs = new Set(entries.map(({ seq }) => seq));
  const calls = new Set<number>();
  return (event) => {
    if (event.type === "tool.call" && seqs.has(event.seq)) calls.add(event.call);
    const isShown =
      event.type === "tool.result" ? calls.has(event.call) : event.type === "turn.end" || seqs.has(event.seq);
    return isShown ? gates : {};
  };
}

/** The timeline around an incident, read from the archive, so that it needs none of the agent's files. */
export async function readExcerpt(root: string, { log, incident }: ObservedCase, gates: Gates): Promise<Excerpt> {
  if (log.run.host === "execution") return noExcerpt("A retained execution has no timeline of its own.");
  if (log.bytes === 0) return noExcerpt("The log had no bytes that could be read.");
  try {
    const shut = await archivedTimeline(root, log, [incident], () => ({}));
    let entries = worthARow(shut.entries);
    const chosen = chooseRows(entries, incident.turn);
    if (gates.includeUserText || gates.includeCommandText || gates.includeContent) {
      const gatesFor = gatesForEntries(
        chosen.flatMap((index) => entries[index] ?? []),
        gates,
      );
      entries = worthARow((await archivedTimeline(root, log, [incident], gatesFor)).entries);
    }
    const excerpt = chosen.map((index, row): ExcerptRow => {
      const entry = entries[index] as TimelineEntry;
      return {
        entry: clipped(entry),
        marked: entry.incidents !== undefined,
        omittedBefore: index - (chosen[row - 1] ?? index - 1) - 1,
      };
    });
    const { rejection, diagnostics } = shut.scanned.summary;
    // A log can be rejected for where it lay, or qualified by the operator; the bytes alone say neither.
    const defects = rejection && log.run.status === "rejected" ? [rejection] : [];
    return {
      excerpt,
      noExcerpt: null,
      diagnostics: [...defects, ...diagnostics.filter(({ kind }) => kind === "loss")],
    };
  } catch (error) {
    if (error instanceof ArchiveError && error.code === "ARCHIVE_FORGOTTEN")
      return noExcerpt("The run's bytes were forgotten, so its timeline is gone.");
    return noExcerpt(`The run's archived bytes cannot be read: ${storageFault(error)}`);
  }
}
