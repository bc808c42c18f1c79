// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var isDshV0LateEventType = Object.assign(/* @__PURE__ */ (() => {
  const _iv1 = /* @__PURE__ */ new Set(["user/message", "assistant/message", "tool/result", "assistant/chunk", "step/start", "step/end", "tool/call", "turn/start", "turn/end", "request/header", "request/context", "todo/write", "session/end-seed", "agent/inbox/spliced", "agent-preset/selected", "permission/preset", "sandbox/mode", "approval/policy", "approval/asked", "approval/decided", "command/run", "command/done", "compaction/start", "compaction/end", "compaction/prune", "compaction/summary", "llm/retry", "llm/retry-started", "session/title", "session/title-llm-request", "subagent/descriptor", "tool/code-dispatch-start", "tool/code-dispatch", "plan/mode", "feedback/record", "hook/invoked", "hook/result", "goal/change", "schedule/change", "tool-workflow/run-start", "tool-workflow/agent-start", "tool-workflow/agent-end", "tool-workflow/run-end", "web/deepseek-search-llm-request", "team/member", "team/task", "team/message/queued", "team/message/delivered", "model/selection", "subagent/model-selection-policy", "session-log-deepseek/delivery-accepted"]);
  return (input, _exceptionable = true) => true === _iv1.has(input);
})(), { schema: "dsh/v0-late/event-type" });
export {
  isDshV0LateEventType
};
