import type { CaseHistory, ListedCase, WorkCaseDecision } from "@afterrun/contracts";
import { readWorkCandidate } from "./case-store.ts";
import type { Catalogue, CatalogueEntry } from "./catalogue.ts";
import { newestId, standingOf } from "./decision.ts";
import { dated } from "./decision-time.ts";
import { decidedCaseIds, examineHistory, readHistory } from "./history.ts";
import type { HistoryReading } from "./history-lines.ts";

const UNDECIDED: HistoryReading = { decisions: [], damage: null };

/** Gives the histories of many cases, touching the disk only for those that have one. */
export function historyReader(root: string): (caseId: string) => HistoryReading {
  const decided = new Set(decidedCaseIds(root));
  return (caseId) => (decided.has(caseId) ? examineHistory(root, caseId) : UNDECIDED);
}

export function wasDecidedOnOtherEvidence(caseManifestId: string, decisions: readonly WorkCaseDecision[]): boolean {
  return decisions.at(-1)?.evidence.includes(caseManifestId) === false;
}

export function listedCase(root: string, entry: CatalogueEntry, decisions: readonly WorkCaseDecision[]): ListedCase {
  const { caseManifestId, batchId, lapsed, observed } = entry;
  return {
    caseManifestId,
    batchId,
    candidate: readWorkCandidate(root, caseManifestId),
    priorDecisionId: newestId(decisions),
    disposition: standingOf(decisions),
    evidenceChanged: wasDecidedOnOtherEvidence(caseManifestId, decisions),
    lapsed,
    run: observed?.log.run ?? null,
    incident: observed?.incident ?? null,
  };
}

/** A case with its newest `limit` decisions, and those on other versions of its detector. Throws if it is damaged. */
export function caseHistory(
  { root, current }: Catalogue,
  entry: CatalogueEntry,
  limit: number = Infinity,
): CaseHistory {
  const { decisions } = readHistory(root, entry.caseId);
  const otherVersions = [...current.values()].flatMap(({ caseId, detector, detectorVersion, obligationDigest }) => {
    if (obligationDigest !== entry.obligationDigest || detector !== entry.detector || caseId === entry.caseId)
      return [];
    const other = examineHistory(root, caseId);
    const newest = other.damage ? undefined : other.decisions.at(-1);
    return newest ? { caseId, detectorVersion, newest: dated(root, newest) } : [];
  });
  return {
    version: 1,
    case: listedCase(root, entry, decisions),
    decisions: decisions.slice(-limit).map((decision) => dated(root, decision)),
    otherVersions,
  };
}
