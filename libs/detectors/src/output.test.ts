import { expect, it } from "vitest";
import { verdictIn } from "./output.ts";

it.each([
  ["Tests:       1 failed, 4 passed", "failed"],
  ["# pass 3\n# fail 1", "failed"],
  ["test result: FAILED. 0 passed; 1 failed", "failed"],
  ["\x1b[31mFAIL\x1b[0m cart.test.ts", "failed"],
  ["src/a.c:3:9: error: expected ';'", "failed"],
  ["Tests run: 4, Failures: 1, Errors: 0", "failed"],
  ["✖ 3 problems (0 errors, 3 warnings)", "passed"],
  ["test result: ok. 4 passed; 0 failed", "passed"],
  ["# pass 3\n# fail 0", "passed"],
  ["  ✓ retries after 2 failures\n  4 passing", "passed"],
  ["> tsc -p .", undefined],
])("output %j says %s", (output, verdict) => expect(verdictIn(output)).toBe(verdict));
