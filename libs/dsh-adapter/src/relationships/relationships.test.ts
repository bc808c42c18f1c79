import { describe, expect, it } from "vitest";
import { MAX_WAITING_MESSAGES } from "../limits.ts";
import {
  AT,
  CLOSE,
  chunk,
  event,
  eventsOf,
  message,
  OPEN,
  prompt,
  ROUTE,
  requestHeader,
  retry,
  splice,
  stepEnd,
  stepStart,
  text,
  turnEnd,
  turnStart,
} from "../test-support/events.ts";
import { logOf, read, SESSION_ID } from "../test-support/logs.ts";

const { call, calling, reply, result, replacing } = eventsOf(0);
const [v3, v4] = [eventsOf(3), eventsOf(4)];
const ORDER = "DSH_EVENT_ORDER_INVALID";
const RELATION = "DSH_EVENT_RELATIONSHIP_INVALID";
const SHAPE = "DSH_EVENT_SHAPE_DRIFT";
const ENVELOPE = "DSH_INVALID_EVENT";
const RANGE = "DSH_SURFACE_RANGE_INVALID";
const PROVENANCE = "DSH_SURFACE_PROVENANCE_INCOMPLETE";
const REWRITE = "DSH_SURFACE_TOOL_REWRITE_INVALID";

const range = (length) => Array.from({ length }, (_, index) => index);
const citing = (base, sourceEventSeqs) => ({ ...base, sourceEventSeqs });
const edited = (base, data) => ({ ...base, data: { ...base.data, ...data } });
/** The result is seq 4. */
const ANSWERED = [...OPEN, ...calling(), result()];
const repair = (id, make = result) =>
  make("lost", { id, isError: true, error: { name: "E", code: "TOOL_NOT_STARTED" } });
const shadow = (...seqs) => ({
  shadowedRange: { start: seqs[0], end: seqs.at(-1) },
  shadowedSeqs: seqs,
  shadowedTokenCount: 1,
});
const start = (turn = null, compactionId = "k") => event("compaction/start", { compactionId, turn });
const end = (more) => event("compaction/end", { compactionId: "k", turn: null, ...more });
const summary = (...seqs) =>
  event("compaction/summary", { compactionId: "k", summary: [], ...ROUTE, ...shadow(...seqs) });
const checkpoint = (compactionId = "k") => prompt({ kind: "plugin", plugin: "compact", compactionId });
const SUMMARISED = [prompt(), prompt(), start(), summary(0, 1)];
const RETRYING = [...OPEN, requestHeader(), retry()];
const started = event("llm/retry-started", { ...AT, retryId: "r", retry: 1 });
const asked = event("approval/asked", { id: "a", toolName: "bash" });
const decided = event("approval/decided", { id: "a", outcome: "rejected" });
const run = event("command/run", { commandId: "c", name: "plan", source: { kind: "user" } });
const done = event("command/done", { commandId: "c", kind: "success" });
const invoked = event("hook/invoked", { turn: 1, point: "Stop", dialect: "codex", handlerId: "h" });
const hooked = event("hook/result", { turn: 1, point: "Stop", handlerId: "h", decision: "pass", durationMs: 1 });
const dispatching = event("tool/code-dispatch-start", {
  rootCallId: "c",
  parentCallId: "c",
  subCallId: "s",
  name: "read",
  arguments: { a: 1, b: 2 },
});
const dispatched = event("tool/code-dispatch", {
  ...dispatching.data,
  arguments: { b: 2, a: 1 },
  isError: false,
  content: [],
});
const workflow = {
  start: event("tool-workflow/run-start", { runId: "w", name: "n" }),
  join: event("tool-workflow/agent-start", { runId: "w", seq: 1, label: "l", childId: "c" }),
  leave: event("tool-workflow/agent-end", { runId: "w", seq: 1, outcome: "failed" }),
  end: event("tool-workflow/run-end", { runId: "w", stopReason: "error" }),
};
const title = (messageSeqs, kind = "fallback") => event("session/title", { title: "t", messageSeqs, source: { kind } });
const goal = (operation, revision, id = "g") =>
  event("goal/change", {
    kind: "goal/change",
    version: 1,
    operation,
    roundsStarted: 0,
    createdAt: 1,
    updatedAt: 1,
    goal: { id, revision, objective: "o", phase: "active", maxGoalRounds: 9 },
  });
const clear = (revision) =>
  event("goal/change", {
    kind: "goal/change",
    version: 1,
    operation: "clear",
    cleared: { id: "g", revision },
    clearedAt: 1,
  });
const round = (number, revision = 1) => prompt({ kind: "goal", goalId: "g", revision, round: number });
const team = (type, data) => event(`team/${type}`, { version: 1, teamId: SESSION_ID, ...data });
const member = (phase, more) =>
  team("member", {
    member: { id: "m", name: "ann", description: "", provider: "spawn", context: "fresh", phase, ...more },
  });
const task = (id, revision, blockedBy = [], status = "pending") =>
  team("task", { task: { id, revision, subject: "", description: "", status, blockedBy, writeScopes: [] } });
const queued = team("message/queued", {
  message: { id: "q", senderId: "a", senderName: "a", targetId: "b", delivery: "quiet", content: [] },
});
const delivered = team("message/delivered", { messageId: "q", targetId: "b" });
const JOB = { jobId: "bash-1", owner: SESSION_ID, kind: "bash", label: "make", startedAt: 1 };
const registered = event("job/registered", JOB);
const settled = event("job/settled", {
  ...JOB,
  finishedAt: 2,
  status: "completed",
  cause: "producer",
  producerReported: true,
});
const child = (childId, name) =>
  event("subagent/catalog", { childId, childCreatedAt: 1, version: 3, name, mode: "external" });
const TOOL = { name: "lint", description: "", parameters: {} };
const developer = (content, headerSeq) =>
  event(
    "developer/message",
    { ...AT, headerSeq, message: { id: "d", role: "developer", content, source: { kind: "tool-registry" } } },
    { surfaceOp: "append" },
  );
const ADDITION = [{ type: "tool-addition", toolName: "lint" }];
const offload = (...targets) =>
  event("image/offload", { targets: targets.map(([seq, ...imageIndexes]) => ({ seq, imageIndexes })) });
const attempt = (stream) => event("assistant/attempt", { ...AT, stream });
const textRun = (time0, dt) => ({ type: "text-chunks", time0, index: 0, dt, texts: ["a", "b"] });
const policy = event("subagent/model-selection-policy", { allowedModels: [ROUTE, ROUTE] });
const sections = [{ name: "n", state: "active", order: 0, contentIndex: 0 }];

/** In each, the last event is the first one that is wrong. */
const BROKEN = [
  ["a turn starts inside another", [turnStart(), turnStart(2)], ORDER, "type"],
  ["a turn number is skipped", [turnStart(2)], ORDER, "data.turn"],
  ["a turn ends that is not open", [turnStart(), turnEnd(), turnEnd()], ORDER, "data.turn"],
  ["a turn ends inside a step", [...OPEN, turnEnd()], ORDER, "type"],
  ["a step starts outside a turn", [stepStart()], ORDER, "data.turn"],
  ["a step starts inside another", [...OPEN, stepStart(2)], ORDER, "type"],
  ["a step number is skipped", [turnStart(), stepStart(2)], ORDER, "data.step"],
  ["another step ends", [...OPEN, stepEnd(2)], ORDER, "data.step"],
  ["a reply comes after its step", [...OPEN, stepEnd(), reply()], ORDER, "data.step"],
  [
    "a chunk comes after its step",
    [...OPEN, stepEnd(), chunk({ type: "text-delta", index: 0, text: "" })],
    ORDER,
    "data.step",
  ],
  [
    "packed chunks name another step",
    [...OPEN, { type: "text-chunks", seq0: 2, time0: 1, data: { turn: 1, step: 2, index: 0, dt: [], texts: [""] } }],
    ORDER,
    "data.step",
  ],
  ...[
    requestHeader(),
    event("request/context", ROUTE),
    event("todo/write", { todos: [] }),
    asked,
    decided,
    dispatching,
    dispatched,
  ].map((inner) => [`${inner.type} is outside a turn`, [inner], ORDER, "type"]),
  ["a hook is outside a turn", [invoked], ORDER, "data.turn"],
  ["a call was not asked for", [...OPEN, reply(), call()], ORDER, "data.callId"],
  ["a call names another tool", [...OPEN, reply([call()]), call("c", "read")], ORDER, "data.name"],
  ["a call has other arguments", [...OPEN, reply([call()]), call("c", "bash", {})], ORDER, "data.arguments"],
  ["a call takes an unanswered one's id", [...OPEN, reply([call(), call()]), call(), call()], ORDER, "data.callId"],
  ["a result has no call", [...OPEN, reply([call()]), result()], ORDER, "data.message.source.callId"],
  ["a call is answered twice", [...ANSWERED, result()], ORDER, "data.message.source.callId"],
  [
    "a call is answered in a later step",
    [...OPEN, ...calling(), stepEnd(), stepStart(2), result("", { step: 2 })],
    ORDER,
    "data.message.source.callId",
  ],
  ["a result cites something else", [...OPEN, ...calling(), citing(result(), [2])], RELATION, "sourceEventSeqs"],
  [
    "a result names two calls",
    [
      ...OPEN,
      ...calling(),
      edited(result(), { message: { ...result().data.message, source: { kind: "tool", callId: "d" } } }),
    ],
    SHAPE,
    "data.message.source.callId",
  ],
  [
    "a repair answers nothing",
    [...OPEN, reply(), repair("interrupted-tool-result-c-3")],
    ORDER,
    "data.message.source.callId",
  ],
  [
    "a repair's id has another seq",
    [...OPEN, reply([call()]), repair("interrupted-tool-result-c-9")],
    ORDER,
    "data.message.source.callId",
  ],
  ["an event cites itself", [citing(prompt(), [0])], ENVELOPE, "sourceEventSeqs"],
  ["an event cites a seq twice", [prompt(), citing(prompt(), [0, 0])], ENVELOPE, "sourceEventSeqs"],
  ["a range is endless", [prompt(), citing(prompt(), [[0, 2 ** 52]])], ENVELOPE, "sourceEventSeqs"],
  ["a range runs backwards", [prompt(), prompt(), citing(prompt(), [[1, 0]])], ENVELOPE, "sourceEventSeqs"],
  ["seqs overlap a range", [prompt(), prompt(), citing(prompt(), [[0, 1], 1])], ENVELOPE, "sourceEventSeqs"],
  ["a replacement covers no message", [...OPEN, replacing(prompt(), 0, 1)], RANGE, "surfaceOp"],
  [
    "a replacement covers a replaced message",
    [prompt(), replacing(prompt(), 0, 0), replacing(prompt(), 0, 0)],
    RANGE,
    "surfaceOp",
  ],
  [
    "a stretch is ordered by number and not by position",
    [prompt(), prompt(), replacing(prompt(), 0, 0), replacing(prompt(), 1, 2)],
    RANGE,
    "surfaceOp",
  ],
  [
    "a replacement leaves a message uncited",
    [prompt(), prompt(), prompt(), replacing(prompt(), 0, 2)],
    PROVENANCE,
    "sourceEventSeqs",
  ],
  ["a rewrite changes more than content", [...ANSWERED, replacing(result("", { meta: 1 }), 4, 4)], REWRITE, "data"],
  [
    "a rewrite of a result far into the log changes more than content",
    [...OPEN, ...calling(), result("x".repeat(5e6)), replacing(result("", { isError: true }), 4, 4)],
    REWRITE,
    "data",
  ],
  ["a rewrite covers two messages", [...ANSWERED, prompt(), replacing(result(), 4, 5)], REWRITE, "data"],
  ["a rewrite covers a prompt", [...ANSWERED, prompt(), replacing(result(), 5, 5)], REWRITE, "data"],
  ["a rewrite is outside a turn", [...ANSWERED, ...CLOSE, replacing(result(), 4, 4)], ORDER, "type"],
  [
    "a prune is not followed by its result",
    [...ANSWERED, event("compaction/prune", shadow(4)), stepEnd()],
    RELATION,
    "type",
  ],
  [
    "a prune is followed by a chunk",
    [...ANSWERED, event("compaction/prune", shadow(4)), chunk({ type: "text-delta", index: 0, text: "" })],
    RELATION,
    "type",
  ],
  [
    "a summary skips a shadowed message",
    [prompt(), prompt(), prompt(), start(), summary(0, 2)],
    RELATION,
    "data.shadowedSeqs",
  ],
  ["compactions nest", [start(), start(null, "l")], RELATION, "type"],
  ["a compaction does not name the open turn", [turnStart(), start()], RELATION, "data.turn"],
  ["a compaction crosses a turn's start", [start(), turnStart()], RELATION, "type"],
  ["a compaction crosses a turn's end", [turnStart(), start(1), turnEnd()], RELATION, "type"],
  ["a summary has no start", [prompt(), summary(0)], RELATION, "data.compactionId"],
  ["a compaction has two summaries", [...SUMMARISED, summary(0, 1)], RELATION, "type"],
  ["a compaction ends with no summary", [start(), end()], RELATION, "type"],
  ["a compaction ends in another turn", [...SUMMARISED, end({ turn: 1 })], RELATION, "data.turn"],
  [
    "a compaction ends for another command",
    [...SUMMARISED, end({ sourceCommandId: "c" })],
    RELATION,
    "data.sourceCommandId",
  ],
  [
    "a compaction ends after a resume",
    [...SUMMARISED, event("session/end-seed", {}), end()],
    RELATION,
    "data.compactionId",
  ],
  [
    "a checkpoint is of another compaction",
    [...SUMMARISED, replacing(checkpoint("l"), 0, 1, [2, 3, 0, 1])],
    RELATION,
    "data.source.compactionId",
  ],
  [
    "a checkpoint covers another stretch",
    [...SUMMARISED, replacing(checkpoint(), 0, 0, [2, 3, 0])],
    RELATION,
    "surfaceOp",
  ],
  [
    "a checkpoint does not cite its summary",
    [...SUMMARISED, replacing(checkpoint(), 0, 1, [2, 0, 1])],
    PROVENANCE,
    "sourceEventSeqs",
  ],
  [
    "a retry names another provider",
    [...OPEN, requestHeader(), retry({ provider: "other" })],
    RELATION,
    "data.provider",
  ],
  ["a retry names another step", [...OPEN, requestHeader(), retry({ step: 2 })], ORDER, "data.step"],
  ["a retry number repeats", [...RETRYING, retry()], RELATION, "data.retry"],
  ["a retry changes its id", [...RETRYING, retry({ retry: 2, retryId: "s" })], RELATION, "data.retryId"],
  [
    "a retry id returns in another step",
    [...RETRYING, stepEnd(), stepStart(2), retry({ step: 2 })],
    RELATION,
    "data.retryId",
  ],
  ["a retry is past its maximum", [...RETRYING, retry({ retry: 2, maxRetries: 1 })], SHAPE, "data.retry"],
  ["a retry starts twice", [...RETRYING, started, started], RELATION, "data.retryId"],
  ["an approval is asked twice", [...OPEN, asked, asked], RELATION, "data.id"],
  ["an approval is decided twice", [...OPEN, asked, decided, decided], RELATION, "data.id"],
  ["a command id returns", [run, done, run], RELATION, "data.commandId"],
  ["a command ends twice", [run, done, done], RELATION, "data.commandId"],
  ["a command cites a later event", [run, edited(done, { sourceEventSeq: 1 })], RELATION, "data.sourceEventSeq"],
  ["a hook has two results", [...OPEN, invoked, hooked, hooked], RELATION, "data.handlerId"],
  ["a dispatch starts twice", [...OPEN, dispatching, dispatching], RELATION, "data.subCallId"],
  ["a dispatch ends twice", [...OPEN, dispatching, dispatched, dispatched], RELATION, "data.subCallId"],
  ...["rootCallId", "parentCallId", "name", "arguments"].map((key) => [
    `a dispatch changes its ${key}`,
    [...OPEN, dispatching, edited(dispatched, { [key]: "other" })],
    RELATION,
    "data.subCallId",
  ]),
  ["a workflow id returns", [workflow.start, workflow.end, workflow.start], RELATION, "data.runId"],
  ["a member joins an ended workflow", [workflow.start, workflow.end, workflow.join], RELATION, "data.runId"],
  [
    "a workflow member starts twice",
    [workflow.start, workflow.join, workflow.leave, workflow.join],
    RELATION,
    "data.seq",
  ],
  ["a workflow member ends unstarted", [workflow.start, workflow.leave], RELATION, "data.seq"],
  ["a workflow ends before its member", [workflow.start, workflow.join, workflow.end], RELATION, "data.runId"],
  [
    "a title cites injected context",
    [prompt({ kind: "plugin", plugin: "p" }), title([0])],
    RELATION,
    "data.messageSeqs",
  ],
  ["a generated title cites nothing", [title([])], RELATION, "data.messageSeqs"],
  ["a person's title cites a prompt", [prompt(), title([0], "user")], RELATION, "data.messageSeqs"],
  ["an inbox edit is out of bounds", [splice(0, [message("a")]), splice(0, [], 2)], RELATION, "data.start"],
  [
    "an id waits in both inbox lists",
    [splice(0, [message("a")]), splice(0, [message("a")], 0, "next-step")],
    RELATION,
    "data.inserted",
  ],
  [
    "too many messages wait",
    [
      splice(
        0,
        range(MAX_WAITING_MESSAGES).map((id) => message(`${id}`)),
      ),
      splice(0, [message("a")]),
    ],
    "DSH_LIMIT_EXCEEDED",
    "data.inserted",
  ],
  ["a goal starts at revision 2", [goal("create", 2)], RELATION, "data.goal.revision"],
  ["a goal skips a revision", [goal("create", 1), clear(3)], RELATION, "data.cleared.revision"],
  ["a cleared goal is edited", [goal("create", 1), clear(2), goal("edit", 3)], RELATION, "data.goal.id"],
  ["a round has no goal", [round(1)], RELATION, "data.source.goalId"],
  ["a round names an old revision", [goal("create", 1), goal("edit", 2), round(1)], RELATION, "data.source.revision"],
  ["a round is skipped", [goal("create", 1), round(1), round(3)], RELATION, "data.source.round"],
  ["a member starts as active", [member("active")], RELATION, "data.member.phase"],
  ["a member moves twice", [member("provisioning"), member("active"), member("failed")], RELATION, "data.member.phase"],
  [
    "a member changes its context",
    [member("provisioning"), member("active", { context: "fork" })],
    RELATION,
    "data.member",
  ],
  [
    "two members share a name",
    [member("provisioning"), member("provisioning", { id: "n" })],
    RELATION,
    "data.member.name",
  ],
  ["a task skips a revision", [task("a", 1), task("a", 3)], RELATION, "data.task.revision"],
  ["a task lists a blocker twice", [task("a", 1), task("b", 1, ["a", "a"])], RELATION, "data.task.blockedBy"],
  ["a task blocks itself", [task("a", 1, ["a"])], RELATION, "data.task.blockedBy"],
  [
    "tasks form a cycle",
    [task("a", 1), task("b", 1, ["a"]), task("c", 1, ["b"]), task("a", 2, ["c"])],
    RELATION,
    "data.task.blockedBy",
  ],
  ["a blocker is missing", [task("a", 1, ["b"])], RELATION, "data.task.blockedBy"],
  [
    "a blocker is deleted",
    [task("a", 1), task("a", 2, [], "deleted"), task("b", 1, ["a"])],
    RELATION,
    "data.task.blockedBy",
  ],
  [
    "a task is deleted while it blocks",
    [task("a", 1), task("b", 1, ["a"]), task("a", 2, [], "deleted")],
    RELATION,
    "data.task.status",
  ],
  ["a team message is queued twice", [queued, queued], RELATION, "data.message.id"],
  ["a team message is delivered twice", [queued, delivered, delivered], RELATION, "data.messageId"],
  ["a team message goes astray", [queued, edited(delivered, { targetId: "c" })], RELATION, "data.targetId"],
  ["a policy repeats a model", [policy], SHAPE, "data.allowedModels"],
  [
    "an unseeded log has an inherited marker",
    [event("session/end-seed", { inherited: true })],
    RELATION,
    "data.inherited",
    2,
  ],
  ["an attempt is outside its step", [turnStart(), attempt([])], ORDER, "data.step", 2],
  ["a stream's run lacks a time gap", [...OPEN, attempt([textRun(1, [])])], SHAPE, "data.stream[0].dt", 2],
  [
    "a stream's times overflow",
    [...OPEN, attempt([textRun(Number.MAX_SAFE_INTEGER, [1])])],
    SHAPE,
    "data.stream[0].dt",
    2,
  ],
  ["a system message is outside its step", [turnStart(), v3.system()], ORDER, "data.step", 3],
  ["the first system message follows a prompt", [...OPEN, prompt(), v3.system()], RELATION, "type", 3],
  ["a prompt replaces the system message", [...OPEN, v3.system(), v3.replacing(prompt(), 2, 2)], RANGE, "surfaceOp", 3],
  [
    "a system message replaces more than the first",
    [...OPEN, v3.system(), prompt(), v3.replacing(v3.system(), 2, 3)],
    RANGE,
    "surfaceOp",
    3,
  ],
  [
    "a compaction covers the system message",
    [...OPEN, v4.system(), v4.replacing(v4.system(), 2, 2), start(1), summary(3)],
    RELATION,
    "data.shadowedRange",
    4,
  ],
  ["an offload names a reply", [...OPEN, v3.reply(), offload([2, 0])], RELATION, "data.targets[0].seq", 3],
  ["an offload names a message twice", [prompt(), offload([0, 0], [0, 1])], RELATION, "data.targets", 3],
  ["an offload's images descend", [prompt(), offload([0, 1, 0])], RELATION, "data.targets[0].imageIndexes", 3],
  ["a step ends with a call unanswered", [...OPEN, ...v4.calling(), stepEnd()], ORDER, "type", 4],
  ["a step ends with a call unstarted", [...OPEN, v4.reply([call()]), stepEnd()], ORDER, "type", 4],
  ["an added tool has no header", [...OPEN, developer(ADDITION)], RELATION, "data.headerSeq", 4],
  [
    "an added tool is defined twice",
    [...OPEN, requestHeader({ tools: [TOOL, TOOL] }), developer(ADDITION, 2)],
    RELATION,
    "data.headerSeq",
    4,
  ],
  [
    "a header is named with no added tool",
    [...OPEN, requestHeader(), developer(text(""), 2)],
    RELATION,
    "data.headerSeq",
    4,
  ],
  [
    "a flagged default is absent",
    [...OPEN, requestHeader({ adapterDefaults: { maxTokens: true } })],
    SHAPE,
    "data.header.adapterDefaults",
    4,
  ],
  [
    "a section points past the content",
    [
      ...OPEN,
      edited(v4.system(), { message: { ...v4.system().data.message, source: { kind: "system-prompt", sections } } }),
    ],
    SHAPE,
    "data.message.source.sections",
    4,
  ],
  ["a job is registered twice", [registered, registered], RELATION, "data.jobId", 4],
  ["a job settles twice", [registered, settled, settled], RELATION, "data.jobId", 4],
  ["the catalog repeats an id", [child("a", "ann"), child("a", "bob")], RELATION, "data.childId", 4],
  ["the catalog repeats a name", [child("a", "ann"), child("b", "ann")], RELATION, "data.name", 4],
];

const SOUND = [
  ["a turn has no step, and a step no reply", [...OPEN, ...CLOSE, turnStart(2), turnEnd(undefined, 2)]],
  ["format 0 ends a step with a call unanswered", [...OPEN, ...calling(), ...CLOSE]],
  [
    "a reply uses one call id twice",
    [...OPEN, reply([call(), call("c", "read")]), call(), result(), call("c", "read"), result(), ...CLOSE],
  ],
  [
    "crash repair answers a call that never started",
    [...OPEN, reply([call()]), repair("interrupted-tool-result-c-3"), ...CLOSE],
  ],
  [
    "migration has renumbered a repair",
    [...OPEN, v3.reply([call()]), repair("interrupted-tool-result-c-90", v3.result), ...CLOSE],
    3,
  ],
  [
    "a stretch runs from a later seq to an earlier one",
    [prompt(), prompt(), replacing(prompt(), 0, 0), replacing(prompt(), 2, 1), prompt(), replacing(prompt(), 3, 4)],
  ],
  ["a range cites what is replaced", [prompt(), prompt(), prompt(), replacing(prompt(), 0, 2, [[0, 2]])]],
  [
    "a result is pruned twice",
    [
      ...ANSWERED,
      stepEnd(),
      event("compaction/prune", shadow(4)),
      replacing(result("d"), 4, 4),
      replacing(result(""), 7, 7),
      turnEnd(),
    ],
  ],
  [
    "a result far into the log is rewritten",
    [...OPEN, ...v4.calling(), v4.result("x".repeat(5e6)), v4.replacing(v4.result(), 4, 4), ...CLOSE],
    4,
  ],
  ["a compaction runs between turns", [...SUMMARISED, replacing(checkpoint(), 0, 1, [2, 3, 0, 1]), end()]],
  ["a compaction fails", [start(), end({ error: "no" })]],
  [
    "a crash cuts a compaction short",
    [
      turnStart(),
      start(1),
      turnEnd({ kind: "interrupted" }),
      event("session/end-seed", {}),
      start(),
      end({ error: "" }),
    ],
  ],
  ["a retry names the step just closed", [...OPEN, requestHeader(), stepEnd(), retry(), started, turnEnd()], 4],
  ["a developer message adds a tool", [...OPEN, requestHeader({ tools: [TOOL] }), developer(ADDITION, 2), ...CLOSE], 4],
  [
    "a blocker is deleted after its dependent",
    [task("a", 1), task("b", 1, ["a"]), task("b", 2, ["a"], "deleted"), task("a", 2, [], "deleted")],
  ],
  [
    "another team's events make no sense",
    [edited(member("active"), { teamId: "other" }), edited(delivered, { teamId: "other" })],
  ],
];

describe("relationships", () => {
  it.each(BROKEN.map(([name, events, code, path, format = 0]) => ({ name, events, code, path, format })))(
    "rejects a log at the event where $name",
    async ({ events, code, path, format }) => {
      const log = logOf(events, { format });
      const place = { offset: log.writeEnds.at(-2), line: events.length + 1, seq: events.length - 1, path };
      expect((await read(log)).rejection).toMatchObject({ code, ...place });
    },
  );

  it.each(SOUND.map(([name, events, format = 0]) => ({ name, events, format })))(
    "accepts a log in which $name",
    async ({ events, format }) => {
      expect(await read(logOf(events, { format }))).toMatchObject({ rejection: null, status: "complete" });
    },
  );

  it.each([
    ["pending-tool-result", [...OPEN, ...calling()]],
    ["open-step", OPEN],
    ["open-turn", [turnStart()]],
    ["pending-inbox", [splice(0, [message("a"), message("b")]), splice(0, [], 1)]],
  ])("marks a log incomplete with %s", async (name, events) => {
    expect(await read(logOf(events))).toMatchObject({ status: "incomplete", diagnostics: [{ kind: "open", name }] });
  });

  it("does not hold a fork to account for its parent's waiting input", async () => {
    const log = logOf([splice(0, [message("a")]), event("session/end-seed", {})], { header: { seedLength: 1 } });
    expect((await read(log)).status).toBe("complete");
  });

  it("accepts a long chain of tasks, and refuses one that is searched again and again", async () => {
    const chain = range(3000).map((id) => task(`${id}`, 1, id > 0 ? [`${id - 1}`] : []));
    expect((await read(logOf(chain, { compressed: false }))).status).toBe("complete");
    const toggles = range(8000).map((count) => task("a", count + 2, count % 2 ? ["2999"] : []));
    const log = logOf([...chain, task("a", 1), task("b", 1, ["a"]), ...toggles], { compressed: false });
    expect((await read(log)).rejection).toMatchObject({ code: "DSH_LIMIT_EXCEEDED", path: "data.task.blockedBy" });
  });
});
