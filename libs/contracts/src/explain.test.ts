import { describe, expect, it } from "vitest";
import { assertValid, ContractError, describeProblem, explain, isNameShaped, isSessionEvent, parse } from "./index.ts";

const start = { type: "turn.start", seq: 0, line: 1, time: null, turn: 1 };
const problemsOf = (value) => explain(isSessionEvent, value).map(describeProblem);

describe("explain", () => {
  it("has nothing to say of a valid value", () => {
    expect(problemsOf(start)).toEqual([]);
  });

  it("gives the field's path and what was expected, in words", () => {
    const exit = { type: "command.exit", call: 0, exit: { code: 1, source: "guess" } };
    expect(problemsOf({ ...start, ...exit })).toEqual(['exit.source must be "job" or "text"']);
    expect(problemsOf({ ...start, turn: "1" })).toEqual(["turn must be a safe integer (at least 1) or null"]);
    expect(problemsOf({ ...start, line: undefined })).toEqual([
      "line is missing; it must be a safe integer (at least 1)",
    ]);
    expect(problemsOf({ ...start, colour: 1 })).toEqual(["colour is not a known key"]);
    expect(problemsOf(7)).toEqual(["the value must be an object"]);
  });

  it("names the tag when no arm of a union has it", () => {
    expect(explain(isSessionEvent, { ...start, type: "other" })).toMatchObject([{ path: "type", kind: "wrong-value" }]);
  });

  it("never shows a value, or a key that may be content", () => {
    const value = { ...start, type: "branch", seq: "private value", "a private key": 1 };
    expect(() => assertValid(isSessionEvent, value)).toThrow(ContractError);
    expect(() => assertValid(isSessionEvent, value)).not.toThrow(/private/);
    expect(problemsOf(value)).toContain("<key> is not a known key");
  });
});

describe("parse", () => {
  it("gives the typed value", () => {
    expect(parse(isSessionEvent, JSON.stringify(start))).toEqual(start);
  });

  it("does not quote text that is not JSON", () => {
    expect(() => parse(isSessionEvent, "private words")).toThrow(/^not valid JSON$/);
  });
});

describe("isNameShaped", () => {
  it.each([
    "inputTokens",
    "tool/code-dispatch-start",
    "plugin:acme/trace",
    "RATE_LIMIT",
    "max_tokens",
    "time0",
    "sha256",
  ])("accepts %s", (name) => expect(isNameShaped(name)).toBe(true));

  it.each([
    "",
    "two words",
    "/home/dev/shop",
    "sk-demo-FAKE0000FAKE0000",
    "AKIAIOSFODNN7EXAMPLE",
    "a\nb",
    "é",
    "x".repeat(65),
  ])("refuses %j", (text) => expect(isNameShaped(text)).toBe(false));
});
