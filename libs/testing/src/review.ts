import type { Disposition, WorkCase } from "@afterrun/contracts";
import { buildWorkCapture, type WorkCaseInput } from "@afterrun/reviewer";
import * as fc from "fast-check";

const digest = (): fc.Arbitrary<string> =>
  fc.uint8Array({ minLength: 32, maxLength: 32 }).map((bytes) => Buffer.from(bytes).toString("hex"));

/** A name that a case or a reviewer accepts: any printable text. */
export const labelArbitrary = (): fc.Arbitrary<string> => fc.string({ unit: "grapheme", minLength: 1, maxLength: 24 });

/** A decision's note: any text, with control characters and line breaks. */
export const noteArbitrary = (): fc.Arbitrary<string> =>
  fc.oneof(fc.string({ unit: "binary-ascii" }), fc.string({ unit: "binary", maxLength: 200 }));

export const dispositionArbitrary = (): fc.Arbitrary<Disposition> =>
  fc.constantFrom("confirmed_defect", "expected_behavior", "exemplar", "uncertain", "skip");

function claim(): fc.Arbitrary<Pick<WorkCaseInput, "reason" | "classification" | "metrics">> {
  const amount = fc.double({ min: 0, max: 1e9, noNaN: true });
  return fc.oneof(
    fc.integer({ min: 2 }).map((equivalentAttempts) => ({
      reason: "repeat_without_progress" as const,
      classification: "candidate_defect" as const,
      metrics: { equivalentAttempts },
    })),
    fc.tuple(amount, amount, fc.constantFrom("wall_ms", "tool_calls", "usd")).map(([a, b, costUnit]) => ({
      reason: "economical_exemplar" as const,
      classification: "candidate_exemplar" as const,
      metrics: { measuredCost: Math.min(a, b), costLimit: Math.max(a, b), costUnit },
    })),
    fc.constant({ reason: "coverage_gap" as const, classification: "coverage_issue" as const, metrics: {} }),
  );
}

/** Cases of all three reasons, made by the real builder. */
export function workCaseArbitrary(): fc.Arbitrary<WorkCase> {
  const subject = fc.record({
    detector: fc.record({ id: labelArbitrary(), version: labelArbitrary(), population: labelArbitrary() }),
    target: fc.record({
      kind: fc.constant("work" as const),
      snapshotDigest: digest(),
      obligationId: labelArbitrary(),
      obligationDigest: digest(),
    }),
    evidence: fc.array(digest(), { minLength: 1, maxLength: 4 }),
  });
  return fc.tuple(subject, claim()).map(([about, claimed]) => buildWorkCapture({ ...about, ...claimed }));
}
