import type { DetectorPrecision, PrecisionReport } from "@afterrun/contracts";
import { historyReader } from "./case-history.ts";
import { Catalogue, type CatalogueEntry } from "./catalogue.ts";
import { isResolved, standingOf } from "./decision.ts";

const Z_95 = 1.959964;

/** Wilson's score interval, which stays honest for the handful of decisions that one person makes. */
export function wilsonInterval(successes: number, trials: number): { low: number; high: number } {
  const centre = successes + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4);
  const scale = trials + Z_95 ** 2;
  return {
    low: successes === 0 ? 0 : (centre - spread) / scale,
    high: successes === trials ? 1 : (centre + spread) / scale,
  };
}

function emptyRow({ detector, detectorVersion: version }: CatalogueEntry): DetectorPrecision {
  const decisions = { confirmed_defect: 0, expected_behavior: 0, exemplar: 0, uncertain: 0, skip: 0 };
  return {
    detector,
    version,
    cases: 0,
    decisions,
    unseen: 0,
    damaged: 0,
    resolved: 0,
    confirmed: 0,
    share: null,
    interval: null,
  };
}

/** Counts each case of the archive once, by its newest decision. A case that lapsed unseen is not counted. */
export function measurePrecision(root: string): PrecisionReport {
  const { current, notices } = new Catalogue(root);
  const historyOf = historyReader(root);
  const rows = new Map<string, DetectorPrecision>();
  for (const entry of current.values()) {
    const { decisions, damage } = historyOf(entry.caseId);
    const standing = standingOf(decisions);
    if (entry.lapsed && !damage && standing === "unresolved") continue;
    const key = `${entry.detector}\0${entry.detectorVersion}`;
    const row = rows.get(key) ?? emptyRow(entry);
    rows.set(key, row);
    row.cases++;
    if (damage) row.damaged++;
    else if (standing === "unresolved") row.unseen++;
    else row.decisions[standing]++;
    if (damage || !isResolved(standing)) continue;
    row.resolved++;
    if (standing === (entry.isExemplar ? "exemplar" : "confirmed_defect")) row.confirmed++;
    row.share = row.confirmed / row.resolved;
    row.interval = wilsonInterval(row.confirmed, row.resolved);
  }
  const compare = new Intl.Collator("en", { numeric: true }).compare;
  const detectors = [...rows.values()].toSorted(
    (a, b) => compare(a.detector, b.detector) || compare(a.version, b.version),
  );
  return { version: 1, detectors, notices };
}
