import { describe, expect, it } from "vitest";
import { canonicalJson, parseStrictJson } from "./index.ts";

function codeOf(text, options) {
  try {
    parseStrictJson(text, options);
    return "accepted";
  } catch (error) {
    return error.code;
  }
}

describe("parseStrictJson", () => {
  it.each([
    ['{"a":1,"\\u0061":2}', "duplicate-key"],
    ['{"a":{"a":1},"b":[{"a":1},{"a":2}]}', "accepted"],
    ['{"a":{"b":1},"a":2}', "duplicate-key"],
    ['{"a":"\\\\","b":"\\":{["}', "accepted"],
    ["1e999", "number"],
    ["\ufeff{}", "syntax"],
    ["{} {}", "syntax"],
    ["[".repeat(64) + "]".repeat(64), "accepted"],
    ["[".repeat(65) + "]".repeat(65), "too-deep"],
    [`"${"[".repeat(99)}"`, "accepted"],
  ])("judges %s", (text, code) => expect(codeOf(text)).toBe(code));

  it.each([
    ["1.0", "accepted"],
    ["1e2", "accepted"],
    ["-0", "accepted"],
    ["100e-2", "accepted"],
    ["9007199254740991", "accepted"],
    ["1.000000000000000000001", "number"],
    ["1e-999", "number"],
    ["9007199254740992", "number"],
  ])("judges %s by its exact decimal value", (text, code) => expect(codeOf(text, { integersOnly: true })).toBe(code));

  it("refuses a lone surrogate only when asked to", () => {
    expect([codeOf('"\\ud800"'), codeOf('{"\\ud800":1}', { wellFormedStrings: true })]).toEqual([
      "accepted",
      "lone-surrogate",
    ]);
  });
});

describe("canonicalJson", () => {
  it("sorts keys by UTF-16 code unit at every level, numeric ones too", () => {
    expect(canonicalJson({ b: [{ 9: 1, 10: 2 }], "\uffff": 0, "😀": "é", a: null })).toBe(
      '{"a":null,"b":[{"10":2,"9":1}],"😀":"é","\uffff":0}',
    );
  });
});
