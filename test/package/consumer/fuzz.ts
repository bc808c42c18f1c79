import assert from "node:assert/strict";
import { isWorkCase, parse } from "afterrun/contracts";
import { dshAdapter } from "afterrun/dsh";
import { piAdapter } from "afterrun/pi";
import { parseExecutionRetentionManifest, verifyRetainedBytes } from "afterrun/retention";
import { bytesSource, statusOf } from "afterrun/session";
import * as testing from "afterrun/testing";
import * as fc from "fast-check";

fc.configureGlobal({ seed: 1, numRuns: 20 });

/** The consumer's own code: it counts the turns of a log, and trusts no rejected one. */
async function countTurns({ host, path, bytes }: testing.BuiltLog): Promise<number | "rejected"> {
  let turns = 0;
  const reading = await (host === "dsh" ? dshAdapter : piAdapter).read(
    { host, path, name: path.slice("sessions/".length) },
    {
      source: bytesSource(bytes),
      onEvent(event) {
        if (event.type === "turn.start" && !event.inherited) turns++;
      },
    },
  );
  return statusOf(reading) === "rejected" ? "rejected" : turns;
}

const forAll = async <T>(values: fc.Arbitrary<T>, check: (value: T) => Promise<void> | void): Promise<void> =>
  fc.assert(fc.asyncProperty(values, async (value) => check(value)));

for (const format of testing.DSH_FORMATS)
  await forAll(testing.sessionScripts(), async (script) => {
    assert.equal(await countTurns(testing.buildDshLog(script, { format })), script.turns.length);
  });
for (const format of [1, 2, 3] as const)
  await forAll(testing.piLogs({ format }), async (log) => assert.notEqual(await countTurns(log), "rejected"));

/** Compares the counts of a log before and after each of its mutations. */
const forMutants = (
  mutate: (log: testing.DshLog) => fc.Arbitrary<testing.BuiltLog>,
  holds: (after: number | "rejected", before: number) => boolean,
): Promise<void> =>
  forAll(
    testing.dshLogs().chain((log) => fc.tuple(fc.constant(log), mutate(log))),
    async ([log, mutant]) => {
      const before = await countTurns(log);
      assert.ok(before !== "rejected" && holds(await countTurns(mutant), before));
    },
  );

for (const mutate of [testing.resplitLogs, testing.repackedLogs])
  await forMutants(mutate, (after, before) => after === before);
for (const mutate of [testing.cutLogs, testing.bitFlippedLogs, testing.resequencedLogs])
  await forMutants(
    (log) => (mutate(log) as fc.Arbitrary<{ log: testing.BuiltLog }>).map((damaged) => damaged.log),
    (after, before) => after === "rejected" || after <= before,
  );
await forMutants(
  (log) =>
    testing
      .driftedLogs(log)
      .filter(({ change }) => change === "add-key")
      .map((drifted) => drifted.log),
  (after) => after === "rejected",
);

await forAll(testing.retainedManifests(), ({ manifest, blobs }) => {
  for (const reference of Object.values(parseExecutionRetentionManifest(JSON.stringify(manifest)).content))
    if (reference.path !== null) assert.equal(verifyRetainedBytes(reference, blobs[reference.path]), "retained");
});
await forAll(testing.workCases(), (workCase) =>
  assert.equal(parse(isWorkCase, JSON.stringify(workCase)).id, workCase.id),
);

// A fault in the consumer's code is found and shrunk: this count forgets that a fork inherits turns.
const countNaively = ({ bytes }: testing.BuiltLog): number =>
  Buffer.from(bytes).toString().split('{"type":"turn/start"').length - 1;
let smallest: testing.SessionScript | undefined;
await assert.rejects(
  forAll(testing.sessionScripts(), (script) => {
    if (countNaively(testing.buildDshLog(script, { compressed: false })) === script.turns.length) return;
    smallest = script;
    assert.fail("miscounted");
  }),
);
assert.ok(smallest?.forkOf);
assert.equal(smallest.turns.length, 1);
console.log("done");
