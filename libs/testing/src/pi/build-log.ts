import type { BuiltLog, SessionScript } from "../script.ts";
import { PiEntries, type PiFormat } from "./entries.ts";

export interface PiLogOptions {
  /** Default 3. */
  format?: PiFormat;
}

const DEFAULT_ID = "019b76da-a800-7000-8000-000000000001";
const DEFAULT_FORK_ID = "019b76da-a800-7000-8000-000000000002";
const DEFAULT_START = Date.UTC(2026, 0, 1);

interface Written {
  header: object;
  sessionId: string;
  path: string;
  entries: PiEntries;
}

/** The session file that pi would write for a script. A fork never starts before its parent's last entry. */
export function buildPiLog(script: SessionScript, { format = 3 }: PiLogOptions = {}): BuiltLog {
  const { header, sessionId, path, entries } = writeSession(script, format);
  // Line by line, since a log can be longer than a string.
  const lines = [header, ...entries.rows].map((row) => Buffer.from(`${JSON.stringify(row)}\n`));
  return { host: "pi", sessionId, path, bytes: Buffer.concat(lines) };
}

function writeSession(script: SessionScript, format: PiFormat): Written {
  const { cwd = "/code/shop", startedAt = DEFAULT_START, provider = "anthropic", model = "claude-sonnet-4-5" } = script;
  const parent = script.forkOf && writeSession(script.forkOf, format);
  const sessionId = script.id ?? (parent ? DEFAULT_FORK_ID : DEFAULT_ID);
  const entries = parent?.entries ?? new PiEntries(format, startedAt);
  if (parent) entries.time = Math.max(startedAt, entries.time + 1);
  const timestamp = new Date(entries.time).toISOString();
  const header = {
    type: "session",
    ...(format > 1 && { version: format }),
    id: sessionId,
    timestamp,
    cwd,
    ...(parent && { [format === 1 ? "branchedFrom" : "parentSession"]: `/home/dev/.pi/agent/${parent.path}` }),
  };
  entries.selectModel(provider, model);
  for (const turn of script.turns) entries.writeTurn(turn);
  const folder = `--${cwd.replace(/^[/\\]/, "").replaceAll(/[/\\:]/g, "-")}--`;
  return {
    header,
    sessionId,
    entries,
    path: `sessions/${folder}/${timestamp.replaceAll(/[:.]/g, "-")}_${sessionId}.jsonl`,
  };
}
