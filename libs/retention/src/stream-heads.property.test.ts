import * as fc from "fast-check";
import { expect, it } from "vitest";
import { StreamHeads } from "./stream-heads.ts";

const MIB = 2 ** 20;
const captures = fc.array(
  fc.record({
    kind: fc.constantFrom("stdout", "stderr", "paneSnapshot"),
    length: fc.oneof(fc.nat(9), fc.nat(MIB), fc.constantFrom(MIB / 4, MIB)),
    replace: fc.constantFrom(false, false, true),
  }),
  { maxLength: 7 },
);

it("keeps a true start of each stream within 1 MiB, gives each its share, and reports every cut", async () => {
  await fc.assert(
    fc.property(captures, (steps) => {
      const reported = new Set();
      const heads = new StreamHeads((kind) => reported.add(kind));
      const wholes = new Map();
      for (const [at, { kind, length, replace }] of steps.entries()) {
        const bytes = Buffer.alloc(length, at + 1);
        if (replace) reported.delete(kind);
        wholes.set(kind, [...((!replace && wholes.get(kind)) || []), bytes]);
        heads.add(kind, bytes, replace);
      }
      let total = 0;
      for (const [kind, parts] of wholes) {
        const [whole, head] = [Buffer.concat(parts), heads.bytesOf(kind)];
        expect(head.equals(whole.subarray(0, head.length))).toBe(true);
        expect(head.length).toBeGreaterThanOrEqual(Math.min(whole.length, MIB / 4));
        expect(reported.has(kind)).toBe(head.length < whole.length);
        total += head.length;
      }
      expect(total).toBeLessThanOrEqual(MIB);
    }),
  );
});
