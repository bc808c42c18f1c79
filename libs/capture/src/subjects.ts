import { join } from "node:path";
import { type ArchivedLog, type ExecutionReport, type Incident, systemErrorCode } from "@afterrun/contracts";
import { executionsFolder } from "@afterrun/retention-reader";
import { MANIFEST_FILE } from "@afterrun/retention-reader/wire";
import type { ScannedLog, ScannedLogs } from "@afterrun/scan";
import { shortDigest } from "@afterrun/scan/identity";
import { type ByteSource, bytesSource, openLogFile } from "@afterrun/session";
import { describeLog, type StoredLog } from "./archived-log.ts";
import type { PlacedIncident } from "./incident-case.ts";

/** A log or a retained execution, as far as capturing it goes. */
export interface Subject {
  about: Omit<ArchivedLog, keyof StoredLog>;
  path: string;
  size: number;
  open(): ByteSource;
  /** Those that are evidence: never the unqualified ones of a rejected log. */
  incidents: PlacedIncident[];
}

export const executionDigest = (archiveId: string): string => shortDigest(`execution\0${archiveId}`);

/** That something cannot be read is itself the incident, so its case rests on no bytes. */
function orNothing(open: () => ByteSource): ByteSource {
  try {
    return open();
  } catch (error) {
    if (systemErrorCode(error) === undefined && (error as { code?: string }).code !== "NOT_A_FILE") throw error;
    return bytesSource(new Uint8Array());
  }
}

function logSubject(scanned: ScannedLog): Subject {
  const { incidents } = scanned.session ?? scanned.rejected;
  return {
    about: describeLog(scanned),
    path: scanned.log.path,
    size: scanned.size,
    open: scanned.rejected ? () => orNothing(scanned.open) : scanned.open,
    incidents: scanned.findings.map(({ signature, occurrence }, index) => ({
      incident: incidents[index] as Incident,
      signature,
      occurrence,
    })),
  };
}

/** Its evidence is its manifest. Its streams are in the archive already, and its session is a subject of its own. */
function executionSubject({ ref, archiveId, workspace, startedAt, endedAt, incidents }: ExecutionReport): Subject {
  const path = join(executionsFolder(), archiveId, MANIFEST_FILE);
  const status = incidents.length > 0 ? "incomplete" : "complete";
  return {
    about: {
      run: {
        ref,
        host: "execution",
        sessionId: archiveId,
        format: null,
        status,
        workspace,
        models: [],
        startedAt,
        lastEventAt: endedAt,
        cost: null,
      },
      idDigest: executionDigest(archiveId),
      within: [],
      name: `${archiveId}/${MANIFEST_FILE}`,
    },
    path,
    size: Infinity,
    open: () => orNothing(() => openLogFile(path)),
    incidents: incidents.map((incident, index) => ({ incident, signature: null, occurrence: index + 1 })),
  };
}

/** In a fixed order, so that of two logs which share an id the same one always comes first. */
export function subjectsOf({ logs, executions }: ScannedLogs): Subject[] {
  return [...logs.map(logSubject), ...executions.map(executionSubject)].toSorted((a, b) =>
    a.about.run.ref < b.about.run.ref ? -1 : 1,
  );
}
