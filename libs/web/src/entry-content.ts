import { rowFinder } from "@afterrun/capture/row-finder";
import type { SessionEvent, WebContent, WebContentQuery } from "@afterrun/contracts";
import type { ScanOptions } from "@afterrun/scan";
import type { CollectedLog } from "@afterrun/scan/collect";
import { mayCache } from "@afterrun/scan/options";
import { scanOne } from "@afterrun/scan/select";
import { TimelineBuilder } from "@afterrun/scan/timeline-builder";
import { gateEvent } from "@afterrun/session";

/** In characters of the events as JSON. */
const RANGE_ROOM = 512 * 1024;
const LONGEST_IN_A_RANGE = 64 * 1024;

/** Some of a log's entries with their content. The gates are opened for no others, so no other text is masked or held. */
export async function readContent(
  log: CollectedLog,
  query: WebContentQuery,
  options: ScanOptions,
): Promise<WebContent> {
  const [from, to] = [Number(query.from), Number(query.to ?? query.from)];
  const leftOut = new Set<number>();
  const isSent = (seq: number): boolean => seq >= from && seq <= to && !leftOut.has(seq);
  const builder = new TimelineBuilder();
  const rowOf = rowFinder();
  let room = RANGE_ROOM;
  const onEvent = (event: SessionEvent): void => {
    const row = rowOf(event);
    if (isSent(row) && query.to !== undefined) {
      const { length } = JSON.stringify(event);
      if (length > Math.min(room, LONGEST_IN_A_RANGE)) leftOut.add(row);
      else room -= length;
    }
    builder.push(gateEvent(event, isSent(row) ? options : {}));
  };
  const { prices } = await scanOne(log, { ignorable: options.ignorable, cache: mayCache(options) }, { onEvent });
  const entries = builder.finish([], prices).flatMap((entry, index) => (isSent(entry.seq) ? { index, entry } : []));
  return { version: 1, entries };
}
