import {
  type ArchivedLog,
  canonicalDigest,
  type ExemplarLimit,
  type Finding,
  type Incident,
  type WorkCase,
} from "@afterrun/contracts";
import { buildWorkCapture, type WorkCaseInput } from "@afterrun/reviewer";

/** An incident, with the two things that tell it from the others of its turn. */
export interface PlacedIncident extends Pick<Finding, "signature" | "occurrence"> {
  incident: Incident;
}

function claimOf(
  incident: Incident,
  limit?: ExemplarLimit,
): Pick<WorkCaseInput, "classification" | "reason" | "metrics"> {
  if (incident.attempts !== undefined)
    return {
      classification: "candidate_defect",
      reason: "repeat_without_progress",
      metrics: { equivalentAttempts: incident.attempts },
    };
  if (incident.severity !== "exemplar" || !limit)
    return { classification: "coverage_issue", reason: "coverage_gap", metrics: {} };
  const measured = { tool_calls: incident.toolCalls, wall_ms: incident.durationMs, usd: incident.cost?.usd }[
    limit.unit
  ];
  const metrics = { measuredCost: measured ?? Number.NaN, costLimit: limit.limit, costUnit: limit.unit };
  return { classification: "candidate_exemplar", reason: "economical_exemplar", metrics };
}

/**
 * The target holds only what stays the same when a log grows, moves or is migrated, so a decision outlives all three.
 * Changing how it is derived would part every stored decision from its case.
 */
export function caseOf(
  log: ArchivedLog,
  { incident, signature, occurrence }: PlacedIncident,
  limit?: ExemplarLimit,
): WorkCase {
  const session = { host: log.run.host, session: log.idDigest };
  const { turn } = incident;
  return buildWorkCapture({
    detector: { id: incident.detector, version: incident.version, population: session.host },
    target: {
      kind: "work",
      snapshotDigest: canonicalDigest(session),
      obligationId: `${turn === null ? "log" : `turn-${turn}`}#${occurrence}`,
      obligationDigest: canonicalDigest({ ...session, turn, signature, occurrence }),
    },
    ...claimOf(incident, limit),
    evidence: [log.indexDigest],
  });
}
