// What pi's own tools take and answer.
import type { PiNestedCall, PiToolResultMessage } from "@afterrun/contracts";
import type { CallScript } from "../script.ts";

export const DEFAULT_CALL_MS = 50;
const MAX_NESTED_ERROR = 500;

export function requestOf(call: CallScript): { name: string; arguments: Record<string, unknown> } {
  switch (call.tool) {
    case "shell": {
      const { command, description } = call;
      return { name: "bash", arguments: description === undefined ? { command } : { command, description } };
    }
    case "read":
      return { name: "read", arguments: { path: call.path } };
    case "write":
      return { name: "write", arguments: { path: call.path, content: call.content } };
    case "edit":
      return {
        name: "edit",
        arguments: { path: call.path, edits: [{ oldText: call.oldText, newText: call.newText }] },
      };
    case "code":
      return { name: "codemode", arguments: { code: call.code } };
    case "other":
      return { name: call.name, arguments: call.arguments };
  }
}

function answerOf(call: CallScript): { text: string; isError: boolean } {
  if (call.error !== undefined) return { text: call.output ?? call.error, isError: true };
  if (call.tool === "shell") {
    if (!call.exit) return { text: call.output || "(no output)", isError: false };
    const status = call.exit === "timeout" ? "timed out after 60 seconds" : `exited with code ${call.exit}`;
    return { text: `${call.output || "(no output)"}\n\nCommand ${status}`, isError: true };
  }
  if (call.output !== undefined) return { text: call.output, isError: false };
  if (call.tool === "edit") return { text: `Successfully replaced 1 block(s) in ${call.path}.`, isError: false };
  return { text: call.tool === "write" ? `Successfully wrote to ${call.path}` : "", isError: false };
}

/** pi logs a nested call without its output, and keeps only the start of an error. */
function nestedCallsOf(outerId: string, calls: CallScript[]): PiNestedCall[] {
  return calls.flatMap((call, index) => {
    const id = `${outerId}/${index + 1}`;
    const { text, isError } = answerOf(call);
    const outcome = isError ? { status: "error", error: text.slice(0, MAX_NESTED_ERROR) } : { status: "ok" };
    const record = { id, ...requestOf(call), ...outcome, durationMs: call.durationMs ?? DEFAULT_CALL_MS };
    return call.tool === "code" ? [record, ...nestedCallsOf(id, call.calls)] : [record];
  });
}

export function resultOf(toolCallId: string, call: CallScript): PiToolResultMessage {
  const { text, isError } = answerOf(call);
  const calls = call.tool === "code" ? nestedCallsOf(toolCallId, call.calls) : [];
  return {
    role: "toolResult",
    toolCallId,
    toolName: requestOf(call).name,
    content: [{ type: "text", text }],
    isError,
    durationMs: call.durationMs ?? DEFAULT_CALL_MS,
    ...(calls.length > 0 && { nestedCalls: { calls, complete: true } }),
  };
}
