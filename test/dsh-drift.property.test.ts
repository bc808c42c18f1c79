import { DSH_FORMATS, driftedLogs, dshLogs } from "@afterrun/testing";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mutated, readBuilt } from "./test-support/dsh-reading.ts";

describe.each(DSH_FORMATS)("a log of format %s", (format) => {
  it("is rejected, at that line, for any added key, removed required key or changed type in a closed object", async () => {
    await fc.assert(
      fc.property(mutated(dshLogs({ format }), driftedLogs), async ([log, { log: drifted, change, line, path }]) => {
        const { rejection, crashTail } = await readBuilt(drifted);
        const [row, ...later] = [drifted.header, ...drifted.batches.flat()].slice(line - 1);
        const isPacked = "seq0" in row || "time0" in row;
        // A raw row that takes no place in the sequence, with no turn's end after it, is what a crash leaves.
        const isUnplaced = change !== "add-key" && (isPacked || path[0] === "seq");
        const isCommitted = log.compressed || [row, ...later].some(({ type }) => type === "turn/end");
        const isInPayload = line > 1 && !isPacked && path[0] === "data" && path.length > 1;
        const expected = rejection === null && isUnplaced && !isCommitted ? { kind: "loss" } : { line };
        expect(rejection ?? crashTail).toMatchObject({
          ...expected,
          ...(isInPayload && { code: "DSH_EVENT_SHAPE_DRIFT" }),
        });
      }),
    );
  });
});
