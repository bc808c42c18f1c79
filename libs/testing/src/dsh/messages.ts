import type { DshV0TextBlock } from "@afterrun/contracts";
import type { Journal } from "./journal.ts";

const SYSTEM_PLUGIN = "@deepseek-ai/dsh-system-prompt";
const TOOLS = { bash: "Run a command.", read: "Read a file.", write: "Write a file.", edit: "Replace text in a file." };
const TITLE_LENGTH = 40;

export const textContent = (text: string): DshV0TextBlock[] => [{ type: "text", text }];

function messageOf(journal: Journal, role: string, text: string, source: object): object {
  return { id: journal.newId(`${role} message`), role, content: textContent(text), source };
}

/** Format 4 gives each plugin a source kind of its own. */
function pluginSource(journal: Journal, plugin: string, kind: string, more?: object): object {
  return journal.version < 4 ? { kind: "plugin", plugin, ...more } : { kind, ...more };
}

/** Queues what a person typed. The result takes it out again, as the agent does before it shows it to the model. */
export function enqueue(journal: Journal, target: "next-turn" | "next-step", text: string): () => object {
  const message = messageOf(journal, "user", text, { kind: "user" });
  journal.write("agent/inbox/spliced", { target, start: 0, inserted: [message] });
  return () => {
    journal.write("agent/inbox/spliced", { target, start: 0, removedCount: 1, inserted: [] });
    return message;
  };
}

export function writeSettings(journal: Journal): void {
  const { delegated } = journal.author;
  const source = delegated && { source: "delegation" };
  if (!delegated) journal.write("permission/preset", { preset: "workspace-write" });
  journal.write("sandbox/mode", { mode: "workspace-write", ...source });
  journal.write("approval/policy", { policy: delegated ? "never" : "ask", ...source });
}

const systemPrompt = ({ author }: Journal): string => `You are a coding agent. You work in ${author.cwd}.`;

/** The first step of a log: the system prompt, the prompt, the context that DSH adds, and the title. */
export function writeOpening(journal: Journal, prompt: object, text: string): void {
  if (journal.version >= 3) {
    const source = pluginSource(journal, SYSTEM_PLUGIN, "system-prompt");
    const message = messageOf(journal, "system", systemPrompt(journal), source);
    journal.write("system/message", { ...journal.at, message }, { surfaceOp: "append" });
  }
  const messageSeqs = [journal.append("user/message", prompt)];
  const policy = "File policy: workspace-write.";
  const snapshot = { form: "snapshot", sections: [{ name: "sandbox:policy", text: policy }] };
  const context = pluginSource(journal, SYSTEM_PLUGIN, "runtime-context", snapshot);
  journal.append("user/message", messageOf(journal, "user", policy, context));
  if (journal.author.delegated) return;

  const title = [...text.trim()].slice(0, TITLE_LENGTH).join("") || "Untitled";
  journal.write("session/title", { title, messageSeqs, source: { kind: "fallback" } });
  const titler = pluginSource(journal, "dsh-session-title-llm", "dsh-session-title-llm");
  journal.write("session/title-llm-request", {
    titleProvider: "session-title-first-prompt-llm",
    messageSeqs,
    route: journal.author.route,
    system: "Name this session.",
    messages: [messageOf(journal, "user", text, titler)],
    maxTokens: 64,
  });
}

export function writeRequestHeader(journal: Journal): void {
  if (!journal.headerDue) return;
  const { route } = journal.author;
  const tools = Object.entries(TOOLS).map(([name, description]) => ({ name, description, parameters: {} }));
  const header = { config: route, ...(journal.version < 3 && { system: systemPrompt(journal) }), tools };
  journal.write("request/header", { header, reason: journal.headerDue });
  journal.write("request/context", route);
  journal.headerDue = undefined;
}

/** The summary's own request reads the latest prompt again, and writes a token for every four characters. */
export function writeCompaction(journal: Journal, text: string): void {
  const compactionId = journal.newId("compaction");
  const { surface, promptTokens, turn } = journal;
  const start = journal.write("compaction/start", { compactionId, turn });
  const summary = journal.write("compaction/summary", {
    compactionId,
    summary: textContent(text),
    rawOutput: textContent(text),
    llmStreamCall: true,
    shadowedRange: { start: surface[0], end: surface.at(-1) },
    shadowedSeqs: surface,
    shadowedTokenCount: promptTokens ?? 0,
    ...journal.author.route,
    ...(promptTokens !== undefined && {
      usage: { inputTokens: promptTokens, outputTokens: Math.ceil(text.length / 4) },
    }),
  });
  const source = pluginSource(journal, "compact", "compact-checkpoint", { compactionId });
  journal.replaceSurface("user/message", messageOf(journal, "user", text, source), [start, summary]);
  journal.write("compaction/end", { compactionId, turn });
}
