import assert from "node:assert/strict";
import { AfterrunError, assertValid, isScanReport, type SessionEvent } from "afterrun/contracts";
import * as dsh from "afterrun/dsh";
import * as pi from "afterrun/pi";
import { readEvents, scan } from "afterrun/scan";
import { gateEvent } from "afterrun/session";

const everywhere = { allWorkspaces: true, cache: false };
const report = await scan({ ...everywhere, threads: 1 });
assertValid(isScanReport, report);
assert.deepEqual((await scan({ ...everywhere, threads: 2 })).sessions, report.sessions);

const hasText = (event: SessionEvent): boolean => event.type === "user.message" && event.text !== undefined;

for (const [api, adapter] of [
  [dsh, dsh.dshAdapter],
  [pi, pi.piAdapter],
] as const) {
  const { sessions } = await api.scan(everywhere);
  assert.deepEqual(
    sessions.map(({ ref }) => ref),
    report.sessions.filter(({ host }) => host === adapter.host).map(({ ref }) => ref),
  );
  assert.equal((await api.readEvents(sessions[0].ref)).events.some(hasText), false);
  assert.equal((await api.readEvents(sessions[0].ref, { includeUserText: true })).events.some(hasText), true);

  const raw: SessionEvent[] = [];
  await adapter.read(adapter.discover(adapter.resolveHome()).logs[0], { onEvent: (event) => raw.push(event) });
  assert.equal(raw.some(hasText), true);
  assert.equal(raw.map((event) => gateEvent(event, {})).some(hasText), false);
}

await assert.rejects(
  readEvents("nobody"),
  (error) => error instanceof AfterrunError && error.code === "UNKNOWN_SESSION",
);
console.log("done");
