import {
  assertValid,
  isDebriefView,
  isPrecisionReport,
  isWebComparison,
  isWebComparisonList,
} from "@afterrun/contracts";
import { buildDshLog } from "@afterrun/testing";
import { describe, expect, it } from "vitest";
import { addLog, DAY, homesOf, PRIVATE, refOf, START, sound, stuck } from "./test-support/homes.ts";
import { serve } from "./test-support/serve.ts";

const requestFor = ({ history }, disposition, note = "") => ({
  caseManifestId: history.case.caseManifestId,
  priorDecisionId: history.case.priorDecisionId,
  disposition,
  note,
});

describe("a debrief", () => {
  const homes = homesOf({ pi: [..."abcdef"].map((id) => stuck(id)) });

  it("records a decision with the longest note, and refuses a second on the same prior", async () => {
    const { get, post } = await serve(homes);
    const [card] = (await get("debrief")).body.cards;
    const { body } = await post("decisions", requestFor(card, "confirmed_defect", "\u0001".repeat(4000)));
    assertValid(isDebriefView, body);
    expect(body.cards.map(({ spent }) => spent)).toEqual([true, false, false, false, false]);
    expect(await post("decisions", requestFor(card, "skip"))).toMatchObject({
      status: 409,
      body: { code: "REVIEW_CONFLICT" },
    });
    const { body: precision } = await get("precision");
    assertValid(isPrecisionReport, precision);
    expect(precision.detectors).toMatchObject([{ cases: 6, confirmed: 1, decisions: { skip: 0 } }]);
  });

  it("is renewed once when that is asked twice", async () => {
    const { post } = await serve(homes);
    expect((await post("debrief/renew", { replaces: 1 })).body.number).toBe(2);
    expect((await post("debrief/renew", { replaces: 1 })).status).toBe(409);
  });
});

describe("an undecided comparison", () => {
  const first = stuck("first", { model: "model-first", cwd: "/code/hush" });
  const helper = stuck("helper", { model: "model-helper", delegatedBy: "first" });
  const boss = sound("boss", "private-answer", { model: "plain", startedAt: START + DAY });
  const second = stuck("second", { model: "model-second", delegatedBy: "boss", startedAt: START + DAY });
  const late = stuck("late", { model: "model-late", delegatedBy: "first" });
  const [FIRST, HELPER, BOSS, SECOND, LATE] = [first, helper, boss, second, late].map((script) => refOf("dsh", script));

  async function frozen() {
    const homes = homesOf({ dsh: [first, helper, boss, second] });
    const server = await serve(homes);
    expect((await server.get("runs")).text).toContain("model-first");
    const { body } = await server.post("comparisons", { refs: [FIRST, SECOND] });
    assertValid(isWebComparison, body);
    addLog(homes.dshHome, buildDshLog(late));
    return { ...server, id: body.card.comparisonId };
  }

  it("withholds its runs and their subagents from every answer, with the gates open", async () => {
    const { get, setGates, id } = await frozen();
    await setGates(true);
    for (const path of ["runs?reuse=true", "runs", `runs/${BOSS}`, "debrief", "comparisons", `comparisons/${id}`]) {
      const { status, text } = await get(path);
      expect([path, status]).toEqual([path, 200]);
      expect(text).not.toMatch(new RegExp(["model-", "hush", FIRST, HELPER, SECOND, LATE].join("|")));
    }
    for (const path of [FIRST, "first", HELPER, SECOND, LATE, `${FIRST}/prompt`])
      expect(await get(`runs/${path}`)).toMatchObject({ status: 409, body: { code: "RUN_WITHHELD" } });
    expect((await get("runs")).body).toMatchObject({
      withheld: 4,
      runs: [{ ref: BOSS, subagents: 0, tokens: 3300 }],
      days: { groups: [{ key: "2026-03-11", sessions: 1, requests: 3 }] },
      totals: { sessions: 1, incidents: {} },
    });
  });

  it("shows the work only through the gates", async () => {
    const { get, setGates, id } = await frozen();
    expect((await get(`comparisons/${id}`)).text).not.toContain(PRIVATE);
    await setGates(true);
    expect((await get(`comparisons/${id}`)).text).toContain("private-answer");
  });

  it("takes one choice, and then reveals everything", async () => {
    const { get, post, id: comparisonId } = await frozen();
    expect((await get("runs")).body.withheld).toBe(4);
    const { body } = await post("choices", { comparisonId, choice: { kind: "one", labels: ["B"] } });
    expect(body.card.variants.map(({ origin }) => origin.run.ref).toSorted()).toEqual([FIRST, SECOND].toSorted());
    expect((await post("choices", { comparisonId, choice: { kind: "none", labels: [] } })).status).toBe(409);
    expect((await get("runs?reuse=true")).body).toMatchObject({ withheld: 0, totals: { sessions: 5 } });
    const { body: list } = await get("comparisons");
    assertValid(isWebComparisonList, list);
    expect(list.comparisons).toMatchObject([{ comparisonId, variants: 2, isChosen: true }]);
  });
});
