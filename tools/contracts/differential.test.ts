import * as contracts from "@afterrun/contracts";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mutants, singleEdits } from "./test-support/mutations.ts";
import { ajvOracle, examplesOf } from "./test-support/oracle.ts";

const oracle = ajvOracle();
const validators = Object.entries(contracts).filter(([, value]) => typeof value === "function" && "schema" in value);

describe.each(validators)("%s", (name, fits) => {
  const samples = examplesOf(name.slice("is".length));

  it("agrees with Ajv on every single edit of its examples", () => {
    const expected = oracle(fits.schema);
    const disagreement = singleEdits(samples).find((value) => fits(value) !== expected(value));
    expect(samples).not.toEqual([]);
    expect(disagreement).toBeUndefined();
  });

  it("agrees with Ajv on mutated values, and explains exactly those that it refuses", async () => {
    await fc.assert(
      fc.property(mutants(samples), (value) => {
        expect(fits(value)).toBe(oracle(fits.schema)(value));
        expect(contracts.explain(fits, value).length === 0).toBe(fits(value));
      }),
    );
  });
});
