import { readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { verifyArchive } from "@afterrun/archive";
import { openDesk } from "@afterrun/capture";
import { packageFile } from "@afterrun/contracts";
import { createWorkCaseReviewer, verifyDecisions } from "@afterrun/reviewer";
import { OPEN_GATES } from "@afterrun/session";
import { expect, it } from "vitest";
import { privateCopy, snapshot } from "../libs/reviewer/src/test-support/archives.ts";
import { runInProcess } from "./test-support/command-line.ts";

const storedArchive = () => privateCopy(packageFile("fixtures/review/archive"));
const isSound = (root) =>
  verifyDecisions(root).length === 0 && verifyArchive(root).every(({ verdict }) => verdict === "retained");

// Users have archives of this form. If a change to the writer moves one of these ids, keep the old files as a fixture
// of their own for this test, which every release must pass.
const BATCH_ID = "aec0f7f4c68cb04350a51d854ac9900661d37679aa2bbaa9d317b8fb5e9a1e8d";
const COMPARISON_ID = "a69ef5adea564e34e7fe492ec969f267b8d32b39363c6dc0637cb098af2749c1";
const NEWEST_DECISION_ID = "b0a82fe2391f769d11424c64f8485d82ec3a02cdc030c776c68b6cae1116c43e";

it("opens a stored archive whole, and goes on writing to it", async () => {
  const root = storedArchive();
  const desk = await openDesk({ author: "ana", allWorkspaces: true }, { root, close() {} });
  const view = await desk.view(OPEN_GATES);
  const decidedAt = Date.UTC(2026, 0, 2);
  expect(view).toMatchObject({
    number: 1,
    unavailable: null,
    notices: [],
    cards: [
      { comparisonId: COMPARISON_ID, outcome: { choice: { labels: ["A"] }, decidedAt }, noWork: null },
      {
        spent: true,
        history: {
          case: { batchId: BATCH_ID },
          decisions: [{ decidedAt }, { decision: { id: NEWEST_DECISION_ID, note: "Größe 🛒" } }],
        },
      },
      { spent: false, history: { case: { run: { sessionId: "run-2" }, incident: { detector: "ended-failing" } } } },
    ],
  });
  expect(view.cards[0].variants.map(({ work }) => work.answer).toSorted()).toEqual(["Done.", "The tests still fail."]);
  expect(view.cards[1].excerpt.filter(({ marked }) => marked)).toMatchObject([
    { entry: { command: "npm test", outcome: "failed" } },
  ]);
  expect(desk.precision().detectors).toMatchObject([{ cases: 2, confirmed: 1, unseen: 1 }]);
  expect(createWorkCaseReviewer(root, BATCH_ID, "ana").list().total).toBe(2);

  const { caseManifestId } = view.cards[1].history.case;
  expect(
    desk.decide({ caseManifestId, priorDecisionId: NEWEST_DECISION_ID, disposition: "uncertain", note: "" }).replayed,
  ).toBe(false);
  expect(isSound(root)).toBe(true);
});

it("fails verify with a flipped bit in any file: at every byte of a history, and at a spread of the others", async () => {
  const root = storedArchive();
  expect((await runInProcess("verify", root)).status).toBe(0);
  const unnoticed = [];
  const paths = Object.entries(snapshot(root)).flatMap(([path, content]) => (content ? path : []));
  for (const path of paths) {
    const sound = readFileSync(path);
    const stride = path.endsWith("history.jsonl") ? 1 : Math.ceil(sound.length / 12);
    for (let at = sound.length - 1; at >= 0; at -= stride) {
      writeFileSync(path, sound.with(at, sound[at] ^ (1 << (at % 8))));
      if (isSound(root)) unnoticed.push(`${relative(root, path)} at ${at}`);
    }
    expect((await runInProcess("verify", root)).status).toBe(1);
    writeFileSync(path, sound);
  }
  expect(unnoticed).toEqual([]);
  const folders = new Set(paths.map((path) => relative(root, path).split("/")[0]));
  expect([...folders].toSorted()).toEqual([
    "batches",
    "blind-decisions",
    "case-decisions",
    "comparisons",
    "debriefs",
    "decision-times",
    "manifests",
    "objects",
  ]);
});
