import assert from "node:assert/strict";
import {
  ContractError,
  type DshV4Event,
  explain,
  isDshV4Event,
  isWorkCaseReviewRequest,
  parse,
  StrictJsonError,
} from "afterrun/contracts";

function summary(event: DshV4Event): string {
  if (event.type === "tool/call") return `call to ${event.data.name}`;
  if (event.type !== "turn/end") return event.type;
  // @ts-expect-error The type has been narrowed: the end of a turn names no tool.
  assert.equal(event.data.name, undefined);
  return `turn ${event.data.turn} ${event.data.reason.kind}`;
}

const data = { turn: 1, step: 1, callId: "c1", name: "bash", arguments: "{}" };
const call: DshV4Event = { type: "tool/call", seq: 4, time: 1, data };
const end = '{"type":"turn/end","seq":9,"time":2,"data":{"turn":1,"reason":{"kind":"completed"}}}';
assert.equal(isDshV4Event(call), true);
assert.deepEqual([call, parse(isDshV4Event, end)].map(summary), ["call to bash", "turn 1 completed"]);

// @ts-expect-error A payload belongs to its own type of event.
const mislabelled: DshV4Event = { type: "turn/end", seq: 4, time: 1, data };
assert.equal(isDshV4Event(mislabelled), false);

assert.deepEqual(explain(isDshV4Event, { ...call, data: { ...data, lane: 2 } }), [
  { path: "data.lane", kind: "unknown-key", expected: "no such key" },
]);
assert.throws(() => parse(isWorkCaseReviewRequest, "{}"), ContractError);
assert.throws(() => parse(isWorkCaseReviewRequest, '{"note":"","note":""}'), StrictJsonError);
console.log("done");
