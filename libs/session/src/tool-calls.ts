import type { ExitStatus, ToolCallEvent, ToolKind, ToolResultEvent } from "@afterrun/contracts";

const TOOLS_BY_KIND: Partial<Record<ToolKind, string[]>> = {
  shell: ["bash", "pwsh", "powershell", "shell"],
  edit: ["edit", "write", "apply_patch", "str_replace_editor"],
  read: ["read", "read_image", "ls"],
  search: ["grep", "glob", "find", "web_search"],
  code: ["run_code", "codemode"],
  delegate: ["subagent", "subagent_fork", "workflow", "ralph"],
  wait: ["job_output", "job_list", "list_agents", "wait", "wait_agent", "sleep"],
};

const KIND_BY_TOOL = new Map(
  Object.entries(TOOLS_BY_KIND).flatMap(([kind, names]) => names.map((name) => [name, kind as ToolKind] as const)),
);

/** Extensions and MCP servers bring editors of their own. */
const EDITING_TOOL =
  /(?:^|_)(?:(?:edit|write|create|patch)_?file|(?:multi|notebook)_?edit|str_replace|search_replace)$/i;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A call's kind, with a shell call's command set apart from its other arguments, since each has its own gate. */
export function describeCall(name: string, input: unknown): Pick<ToolCallEvent, "kind" | "command" | "arguments"> {
  const kind = KIND_BY_TOOL.get(name) ?? (EDITING_TOOL.test(name) ? "edit" : "other");
  if (!isRecord(input)) return { kind, arguments: input };
  if (name === "str_replace_editor" && input.command === "view") return { kind: "read", arguments: input };
  if (kind !== "shell" || typeof input.command !== "string") return { kind, arguments: input };
  const { command, ...others } = input;
  return { kind, command, arguments: others };
}

export function exitedBadly({ code, timedOut, stopped }: ExitStatus): boolean {
  return !stopped && (code !== 0 || timedOut === true);
}

/** Whether the tool reported an error or its command ended badly. A cancelled call did neither. */
export function hasFailed({ isError, exit, unfinished }: ToolResultEvent): boolean {
  if (unfinished || exit?.stopped) return false;
  return isError === true || (exit !== undefined && exitedBadly(exit));
}
