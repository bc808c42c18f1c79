import { sha256 } from "@afterrun/contracts";
import { describe, expect, it } from "vitest";
import { buildWorkCapture, retainWorkCandidate } from "./index.ts";
import { archiveWith, caseInput } from "./test-support/archives.ts";

const exemplar = (measuredCost) => ({
  classification: "candidate_exemplar",
  reason: "economical_exemplar",
  metrics: { measuredCost, costUnit: "usd", costLimit: 1 },
});

describe("buildWorkCapture", () => {
  it("keeps the id when evidence or metrics change, and not when the detector does", () => {
    const { id } = buildWorkCapture(caseInput("a"));
    expect(buildWorkCapture(caseInput("a", { evidence: [sha256("x")], metrics: { equivalentAttempts: 9 } })).id).toBe(
      id,
    );
    expect(
      buildWorkCapture(caseInput("a", { detector: { id: "repeated-failure", version: "2", population: "pi" } })).id,
    ).not.toBe(id);
  });

  it("stores evidence unique and sorted, and metric keys sorted", () => {
    const [low, high] = ["0".repeat(64), "f".repeat(64)];
    const built = buildWorkCapture(caseInput("a", { ...exemplar(1), evidence: [high, low, high] }));
    expect(built.evidence).toEqual([low, high]);
    expect(JSON.stringify(built.metrics)).toBe('{"costLimit":1,"costUnit":"usd","measuredCost":1}');
  });

  it.each([
    ["a cost above its limit", exemplar(1.5), "costLimit"],
    ["a single attempt", { metrics: { equivalentAttempts: 1 } }, "equivalentAttempts"],
    ["a classification that does not follow from the reason", { classification: "coverage_issue" }, "not a valid"],
    ["no evidence", { evidence: [] }, "evidence"],
    ["257 digests, though all alike", { evidence: Array(257).fill(sha256("x")) }, "256"],
    [
      "a label of 513 UTF-16 units or more",
      { detector: { id: "😀".repeat(257), version: "1", population: "pi" } },
      "512",
    ],
    ["an unknown metric", { metrics: { equivalentAttempts: 2, score: 1 } }, "score"],
  ])("refuses %s", (_, change, words) => {
    expect(() => buildWorkCapture(caseInput("a", change))).toThrow(words);
  });

  it("is not got round by storing a case with another id", () => {
    const { root, cases } = archiveWith(1);
    expect(() => retainWorkCandidate(root, { ...cases[0], id: sha256("other") })).toThrow("not canonical");
  });
});
