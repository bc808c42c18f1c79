import { buildDshLog, DSH_FORMATS, dshLogs, resequencedLogs, sessionScripts } from "@afterrun/testing";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { eventsOf, firstEvents, mutated, readBuilt } from "./test-support/dsh-reading.ts";

/** A whole frame commits what it holds. In a raw log only the end of a turn proves that a row is no crash's doing. */
function gapIn(log) {
  const events = eventsOf(log);
  const gap = events.findIndex(({ seq }, position) => seq !== position);
  return {
    gap,
    isCommitted: gap >= 0 && (log.compressed || events.slice(gap).some(({ type }) => type === "turn/end")),
  };
}

describe.each(DSH_FORMATS)("a log of format %s", (format) => {
  it("is accepted with the turns and calls of its script, and is incomplete exactly when killed", async () => {
    await fc.assert(
      fc.property(sessionScripts(), fc.boolean(), fc.boolean(), async (script, compressed, packed) => {
        const { status, rejection, events } = await readBuilt(buildDshLog(script, { format, compressed, packed }));
        const own = (type) => events.filter((event) => event.type === type && !event.inherited);
        const calls = script.turns.flatMap(({ steps }) => steps).flatMap((step) => step.calls);
        expect(rejection).toBeNull();
        expect(status).toBe(script.turns.at(-1).end === "killed" ? "incomplete" : "complete");
        expect(own("turn.start")).toHaveLength(script.turns.length);
        expect(own("tool.call").filter(({ parentCall }) => parentCall === undefined)).toHaveLength(calls.length);
      }),
    );
  });

  it("is rejected at the gap for a dropped, repeated or swapped event that is committed", async () => {
    await fc.assert(
      fc.property(mutated(dshLogs({ format }), resequencedLogs), async ([, { log }]) => {
        const { gap, isCommitted } = gapIn(log);
        fc.pre(isCommitted);
        const { rejection } = await readBuilt(log);
        expect(rejection).toMatchObject({ code: "DSH_INVALID_EVENT", seq: gap, line: gap + 2 });
      }),
    );
  });

  it("keeps the events before the gap when it is raw and no turn ends after that", async () => {
    const killed = sessionScripts().map(({ forkOf: _parent, ...script }) => {
      const turns = [...script.turns.slice(0, -1), { ...script.turns.at(-1), end: "killed" }];
      return buildDshLog({ ...script, turns }, { format, compressed: false });
    });
    await fc.assert(
      fc.property(mutated(killed, resequencedLogs), async ([original, { log }]) => {
        const { gap, isCommitted } = gapIn(log);
        fc.pre(!isCommitted);
        const { rejection, crashTail, events } = await readBuilt(log);
        expect(rejection).toBeNull();
        // Without its last event a log has no gap: it is only shorter.
        expect(crashTail !== undefined).toBe(gap >= 0);
        expect(events).toEqual((await readBuilt(firstEvents(original, gap < 0 ? eventsOf(log).length : gap))).events);
      }),
    );
  });
});

/** What a format cannot say, or says in its own way. */
function activityOf({ seq: _seq, sourceKind: _kind, ...event }, inCode) {
  // Before format 3 the error of a call inside code has no code. A job tells of a kill, but not of the timeout.
  if (inCode.has(event.call)) delete event.errorCode;
  if (event.exit) event.exit = { code: event.exit.code, signal: event.exit.signal };
  return event;
}

it("one script gives the same activity and usage in every format", async () => {
  await fc.assert(
    fc.property(sessionScripts(), async (script) => {
      const [first, ...others] = await Promise.all(
        DSH_FORMATS.map(async (format) => {
          const { status, events } = await readBuilt(buildDshLog(script, { format, compressed: false }));
          const inCode = new Set(events.filter((event) => "parentCall" in event).map(({ call }) => call));
          return { status, events: events.map((event) => activityOf(event, inCode)) };
        }),
      );
      expect(first.events.some(({ type }) => type === "model.request")).toBe(true);
      for (const other of others) expect(other).toEqual(first);
    }),
  );
});
