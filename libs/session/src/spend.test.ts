import { expect, it } from "vitest";
import { noTokens, SpendLedger } from "./index.ts";

const request = { provider: "a", model: "m", time: 0, tokens: { ...noTokens(), input: 10 }, reportedUsd: null };

it.each([
  ["model", { model: "n" }],
  ["provider", { provider: "b" }],
  ["quarter of an hour", { time: 15 * 60_000 }],
  ["tier of prompt size", { tokens: { ...noTokens(), input: 250_000 } }],
  ["kind of cost", { reportedUsd: 1 }],
  ["lack of usage", { tokens: noTokens() }],
])("never sums requests that differ in their %s", (_what, other) => {
  const ledger = new SpendLedger();
  for (const each of [request, { ...request, ...other }, { ...request, time: 1 }]) ledger.add(each);
  expect(ledger.groups()).toMatchObject([{ requests: 2, tokens: { input: 20, output: null } }, { requests: 1 }]);
});
