import { appendFileSync } from "node:fs";
import { expect, it } from "vitest";
import { buildWorkCapture, measurePrecision } from "./index.ts";
import { wilsonInterval } from "./precision.ts";
import { archiveWith, caseInput } from "./test-support/archives.ts";

it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 1, 0.2065, 1],
])("gives Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

it("counts the newest decision, and never takes skipped, uncertain, unseen or damaged cases for agreement", () => {
  const { root, reviewer, request, historyOf } = archiveWith(7);
  const verdicts = ["confirmed_defect", "confirmed_defect", "exemplar", "skip", "uncertain", "confirmed_defect"];
  const [first] = verdicts.map((disposition, index) => reviewer.decide(request(index, disposition)).current);
  reviewer.decide(request(0, "expected_behavior", first.id));
  appendFileSync(historyOf(5), "torn");
  expect(measurePrecision(root).detectors).toMatchObject([
    {
      cases: 7,
      decisions: { confirmed_defect: 1, expected_behavior: 1, exemplar: 1, uncertain: 1, skip: 1 },
      unseen: 1,
      damaged: 1,
      resolved: 3,
      confirmed: 1,
      share: 1 / 3,
    },
  ]);
});

it("keeps versions apart, and takes `exemplar` as agreement with an exemplar", () => {
  const detector = (version) => ({ detector: { id: "economical-fix", version, population: "pi" } });
  const claim = {
    classification: "candidate_exemplar",
    reason: "economical_exemplar",
    metrics: { measuredCost: 1, costLimit: 2, costUnit: "usd" },
  };
  const { root, reviewer, request } = archiveWith(
    ["10", "9"].map((version) => buildWorkCapture(caseInput("a", { ...claim, ...detector(version) }))),
  );
  reviewer.decide(request(1, "exemplar"));
  expect(measurePrecision(root).detectors).toMatchObject([
    { version: "9", confirmed: 1, share: 1 },
    { version: "10", resolved: 0, share: null, interval: null },
  ]);
});
