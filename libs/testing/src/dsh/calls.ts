import type { DshV0ToolError } from "@afterrun/contracts";
import type { CallScript } from "../script.ts";
import type { Journal } from "./journal.ts";
import { textContent } from "./messages.ts";

const DEFAULT_CALL_MS = 100;

/** A call as the model makes it. */
export interface PlannedCall {
  id: string;
  name: string;
  input: Record<string, unknown>;
  script: CallScript;
}

interface Answer {
  text: string;
  error?: DshV0ToolError;
  meta?: unknown;
}

function invocationOf(call: CallScript): [name: string, input: Record<string, unknown>] {
  switch (call.tool) {
    case "shell":
      return ["bash", { command: call.command, description: call.description ?? "Run a command" }];
    case "read":
      return ["read", { file_path: call.path }];
    case "write":
      return ["write", { file_path: call.path, content: call.content }];
    case "edit":
      return ["edit", { file_path: call.path, old_string: call.oldText, new_string: call.newText }];
    case "code":
      return ["run_code", { code: call.code, description: "Run a program" }];
    case "other":
      return [call.name, call.arguments];
  }
}

export function planCall(script: CallScript, id: string): PlannedCall {
  const [name, input] = invocationOf(script);
  return { id, name, input, script };
}

/** The status closes the text in every format. Format 4 also logs the command as a job. */
function runShell(journal: Journal, call: CallScript & { tool: "shell" }, callId: string, rootCallId: string): Answer {
  const { command: label, exit = 0, durationMs = DEFAULT_CALL_MS } = call;
  const job = {
    jobId: `bash-${journal.newId("job").slice(0, 8)}`,
    owner: journal.author.id,
    kind: "bash",
    label,
    startedAt: journal.time,
    toolCall: { callId, rootCallId },
  };
  if (journal.version === 4) journal.write("job/registered", job);
  journal.time += durationMs;
  const end =
    exit === "timeout"
      ? { status: "killed", cause: "kill", detail: "signal: SIGTERM" }
      : { status: "completed", cause: "producer", detail: `exit code: ${exit}` };
  if (journal.version === 4)
    journal.write("job/settled", { ...job, finishedAt: journal.time, ...end, producerReported: true });

  const output = call.output || "(no output)";
  if (exit === 0) return { text: output };
  const markers =
    exit === "timeout" ? `[timed out after ${durationMs}ms]\n[killed by signal: SIGTERM]` : `[exit code: ${exit}]`;
  return { text: `${output}${output.endsWith("\n") ? "" : "\n"}${markers}` };
}

function dispatch(journal: Journal, call: PlannedCall, parentCallId: string, rootCallId: string): void {
  const type = journal.version < 3 ? "tool/code-dispatch" : "tool/ptc-dispatch";
  const start = { rootCallId, parentCallId, subCallId: call.id, name: call.name, arguments: call.input };
  journal.write(`${type}-start`, start);
  const { text, error } = run(journal, call, rootCallId);
  const outcome = { isError: error !== undefined, content: textContent(text) };
  journal.write(type, { ...start, ...outcome, ...(error && journal.version >= 3 && { error }) });
}

function run(journal: Journal, { id, script }: PlannedCall, rootCallId: string): Answer {
  if (script.tool === "shell" && script.error === undefined) return runShell(journal, script, id, rootCallId);
  if (script.tool === "code")
    for (const [index, inner] of script.calls.entries())
      dispatch(journal, planCall(inner, `${id}:code:${index + 1}`), id, rootCallId);
  journal.time += script.durationMs ?? DEFAULT_CALL_MS;
  if (script.error !== undefined)
    return { text: script.output ?? "Error: the tool failed", error: { name: "ToolError", code: script.error } };
  const text = script.output ?? "ok";
  if (script.tool !== "edit") return { text };
  return { text, meta: { diffs: [{ path: script.path, oldText: script.oldText, newText: script.newText }] } };
}

function writeResult(journal: Journal, id: string, callId: string, callSeq: number, { text, ...more }: Answer): void {
  const result = { toolCallId: callId, content: textContent(text), isError: more.error !== undefined };
  const body =
    journal.version < 4 ? { role: "user", content: [{ type: "tool-result", ...result }] } : { role: "tool", ...result };
  const message = { id, ...body, source: { kind: "tool", callId } };
  journal.append("tool/result", { ...journal.at, message, ...more }, [callSeq]);
}

/** Returns the seq of the `tool/call`. */
export function startCall(journal: Journal, { id, name, input }: PlannedCall): number {
  const seq = journal.write("tool/call", { ...journal.at, callId: id, name, arguments: JSON.stringify(input) });
  journal.flush();
  return seq;
}

export function writeCall(journal: Journal, call: PlannedCall): void {
  const seq = startCall(journal, call);
  writeResult(journal, journal.newId("result"), call.id, seq, run(journal, call, call.id));
}

/** What DSH writes, on resuming, for a call that a crash left unanswered. */
export function repairCall(journal: Journal, callId: string, callSeq: number): void {
  writeResult(journal, `interrupted-tool-result-${callId}-${journal.seq}`, callId, callSeq, {
    text: "The outcome of this call is unknown.",
    error: { name: "ToolOutcomeUnknownError", code: "TOOL_OUTCOME_UNKNOWN" },
  });
}
