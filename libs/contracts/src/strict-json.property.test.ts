import * as fc from "fast-check";
import { expect, it } from "vitest";
import { canonicalJson, nestsDeeperThan, parseStrictJson, StrictJsonError } from "./index.ts";

const depthOf = (value) =>
  typeof value === "object" && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
const values = fc.jsonValue({ stringUnit: fc.constantFrom(...'a"\\{}[]:,1é\n') });

it("reads whatever JSON.stringify writes as JSON.parse does, and measures its depth", async () => {
  await fc.assert(
    fc.property(values, fc.constantFrom(0, 2), fc.nat(4), (value, indent, limit) => {
      const text = JSON.stringify(value, null, indent);
      expect(parseStrictJson(text)).toEqual(JSON.parse(text));
      expect(JSON.parse(canonicalJson(value))).toEqual(JSON.parse(text));
      expect(nestsDeeperThan(text, limit)).toBe(depthOf(value) > limit);
    }),
  );
});

it("finds a repeated key whatever stands between", async () => {
  await fc.assert(
    fc.property(fc.string(), values, (key, value) => {
      const member = `${JSON.stringify(key)}:${JSON.stringify(value)}`;
      expect(() => parseStrictJson(`[{${member}, ${member}}]`)).toThrow("duplicate key");
    }),
  );
});

it("answers damaged text with JSON.parse's value or with its own error", async () => {
  await fc.assert(
    fc.property(values, fc.nat(), fc.string({ maxLength: 2 }), (value, place, inserted) => {
      const whole = JSON.stringify(value);
      const text = whole.slice(0, place % whole.length) + inserted + whole.slice((place % whole.length) + 1);
      let outcome;
      try {
        outcome = parseStrictJson(text, { wellFormedStrings: true });
      } catch (error) {
        return error instanceof StrictJsonError;
      }
      expect(outcome).toEqual(JSON.parse(text));
      return true;
    }),
  );
});
