import { listPrivateDirectory } from "@afterrun/archive";
import { type DebriefCheckpoint, isDebriefCheckpoint } from "@afterrun/contracts";
import { ReviewError, storageFault } from "./errors.ts";
import { readRecord, sealed, writeRecord } from "./records.ts";

export const DEBRIEFS = "debriefs";

export function revisionsOf(root: string, scope: string): number[] {
  return listPrivateDirectory(root, DEBRIEFS, scope)
    .flatMap((name) => (/^[1-9]\d{0,14}\.json$/.test(name) ? Number.parseInt(name, 10) : []))
    .toSorted((a, b) => a - b);
}

export function readRevision(root: string, scope: string, revision: number): DebriefCheckpoint | undefined {
  const belongsHere = (stored: DebriefCheckpoint): boolean => stored.scope === scope && stored.revision === revision;
  return readRecord(root, [DEBRIEFS, scope, `${revision}.json`], isDebriefCheckpoint, belongsHere);
}

/** The newest state of a scope. Revision 0 is a scope that never had a debrief. */
export interface DebriefState {
  revision: number;
  checkpoint?: DebriefCheckpoint;
  /** Set when that revision cannot be read. Such a debrief is unavailable, and is never silently replaced. */
  damage?: ReviewError;
}

export function readDebriefState(root: string, scope: string): DebriefState {
  const revision = revisionsOf(root, scope).at(-1) ?? 0;
  try {
    return { revision, checkpoint: revision === 0 ? undefined : readRevision(root, scope, revision) };
  } catch (cause) {
    const message = `the debrief's checkpoint is damaged: ${storageFault(cause)}. No decision is lost; \`afterrun review --new\` opens another.`;
    return { revision, damage: new ReviewError("REVIEW_DAMAGED", message, { cause }) };
  }
}

/** False if another writer took this revision first. */
export function saveCheckpoint(root: string, fields: Omit<DebriefCheckpoint, "version" | "seal">): boolean {
  const checkpoint = sealed({ version: "afterrun-debrief-v1" as const, ...fields });
  return writeRecord(root, [DEBRIEFS, fields.scope, `${fields.revision}.json`], isDebriefCheckpoint, checkpoint);
}
