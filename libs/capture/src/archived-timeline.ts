import type { ArchivedLog, Incident, SessionEvent, TimelineEntry } from "@afterrun/contracts";
import type { ScannedLog } from "@afterrun/scan";
import { scanOne } from "@afterrun/scan/select";
import { TimelineBuilder } from "@afterrun/scan/timeline-builder";
import { type Gates, gateEvent } from "@afterrun/session";
import { asCollected } from "./archived-log.ts";

/**
 * The timeline of a log's archived bytes, with `incidents` marked on it. Masking is the dear part of reading content,
 * so the gates are asked for event by event, and opened only for what will be shown.
 * It throws if the bytes were forgotten or are damaged.
 */
export async function archivedTimeline(
  root: string,
  log: ArchivedLog,
  incidents: Incident[],
  gatesFor: (event: SessionEvent) => Gates,
): Promise<{ entries: TimelineEntry[]; scanned: ScannedLog }> {
  const readable = asCollected(root, log);
  const source = readable.open();
  // An adapter reports a failed read as a defect of the log. Here it is one of the archive.
  let failure: unknown;
  const read = (position: number, length: number): Buffer => {
    try {
      return source.read(position, length);
    } catch (error) {
      failure = error;
      throw error;
    }
  };
  const builder = new TimelineBuilder();
  const onEvent = (event: SessionEvent): void => builder.push(gateEvent(event, gatesFor(event)));
  const scanned = await scanOne(
    { ...readable, open: () => ({ ...source, read }) },
    { includePaths: true },
    { onEvent },
  );
  if (failure) throw failure;
  return { entries: builder.finish(incidents, scanned.prices), scanned };
}
