import { assertValid, canonicalDigest, isWorkCase, type WorkCase } from "@afterrun/contracts";

const MAX_LABEL_UNITS = 512;
const MAX_EVIDENCE = 256;

export type WorkCaseInput = Pick<WorkCase, "detector" | "target" | "classification" | "reason" | "metrics"> & {
  evidence: readonly string[];
};

function workCaseId({ detector, target, reason }: Pick<WorkCase, "detector" | "target" | "reason">): string {
  return canonicalDigest({ detector, target, reason });
}

/** A case with its canonical id and its keys in the stored order. Throws a TypeError for one that is inconsistent. */
export function buildWorkCapture(input: WorkCaseInput): WorkCase {
  const given: unknown = {
    capture_schema: 2,
    id: workCaseId(input),
    detector: input.detector,
    target: input.target,
    classification: input.classification,
    reason: input.reason,
    evidence: Array.isArray(input.evidence) ? [...new Set(input.evidence)].toSorted() : input.evidence,
    metrics: input.metrics,
    status: "unresolved",
    visibility: "silent",
    causalAttribution: "not-established",
  };
  assertValid(isWorkCase, given);
  const { id, version, population } = given.detector;
  const { kind, snapshotDigest, obligationId, obligationDigest } = given.target;
  if (input.evidence.length > MAX_EVIDENCE)
    throw new TypeError(`a case takes at most ${MAX_EVIDENCE} evidence digests`);
  if ([id, version, population, obligationId].some((label) => label.length > MAX_LABEL_UNITS))
    throw new TypeError(`a case's labels take at most ${MAX_LABEL_UNITS} UTF-16 units`);
  if (given.reason === "economical_exemplar" && given.metrics.measuredCost > given.metrics.costLimit)
    throw new TypeError("an economical exemplar's measuredCost cannot be above its costLimit");

  const metrics = Object.entries(given.metrics).filter(([, value]) => value !== undefined);
  return {
    ...given,
    detector: { id, version, population },
    target: { kind, snapshotDigest, obligationId, obligationDigest },
    metrics: Object.fromEntries(metrics.toSorted(([a], [b]) => (a < b ? -1 : 1))),
  } as WorkCase;
}
