import type { SessionEvent } from "@afterrun/contracts";

/** Given a log's events in order, gives for each the seq of the timeline entry that its content goes to. */
export function rowFinder(): (event: SessionEvent) => number {
  const calls = new Map<number, number>();
  const turns = new Map<number | null, number>();
  return (event) => {
    if (event.type === "tool.call") calls.set(event.call, event.seq);
    else if (event.type === "turn.start") turns.set(event.turn, event.seq);
    else if (event.type === "tool.result") return calls.get(event.call) ?? event.seq;
    else if (event.type === "turn.end") return turns.get(event.turn) ?? event.seq;
    return event.seq;
  };
}
