import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { archiveRoot, verifyArchive } from "afterrun/archive";
import { isCaptureReport, parse, type WorkCaseReviewRequest } from "afterrun/contracts";
import { createWorkCaseReviewer, measurePrecision, ReviewError, verifyDecisions } from "afterrun/reviewer";

const printed = execFileSync("afterrun", ["capture", "--all-workspaces", "--format", "json"], { encoding: "utf8" });
const { batchIds, cases } = parse(isCaptureReport, printed);
const root = archiveRoot();
const reviewer = createWorkCaseReviewer(root, batchIds[0], "ana");

const { total, items } = reviewer.list(0, 5);
assert.deepEqual([total, items.length], [cases.added, 5]);
const [{ caseManifestId, priorDecisionId }] = items;
assert.deepEqual(reviewer.history(caseManifestId), []);

const skip: WorkCaseReviewRequest = { caseManifestId, priorDecisionId, disposition: "skip", note: "Later." };
const first = reviewer.decide(skip);
assert.deepEqual([first.replayed, first.current.author], [false, "ana"]);
assert.throws(
  () => reviewer.decide({ ...skip, disposition: "uncertain" }),
  (error) => error instanceof ReviewError && error.code === "REVIEW_CONFLICT",
);
// @ts-expect-error A request cannot choose its author.
assert.throws(() => reviewer.decide({ ...skip, author: "bo" }), { code: "REVIEW_INVALID" });

const second = reviewer.decide({ ...skip, priorDecisionId: first.current.id, disposition: "expected_behavior" });
assert.deepEqual(reviewer.decide(skip), { current: second.current, replayed: true });
assert.deepEqual(reviewer.history(caseManifestId), [first.current, second.current]);

assert.equal(measurePrecision(root).detectors.filter(({ resolved }) => resolved === 1).length, 1);
assert.deepEqual(verifyDecisions(root), []);
assert.deepEqual(new Set(verifyArchive(root).map(({ verdict }) => verdict)), new Set(["retained"]));
console.log("done");
