import type { Host } from "@afterrun/contracts";

/** What happens in a session, for any host's builder to write down. Everything optional has a plain default. */
export interface SessionScript {
  id?: string;
  cwd?: string;
  /** Epoch milliseconds. */
  startedAt?: number;
  provider?: string;
  model?: string;
  /** Makes this a subagent of the session with that id. pi has no subagents, and writes a session of its own. */
  delegatedBy?: string;
  /** Makes this a fork: the parent's turns come first, as inherited events. */
  forkOf?: SessionScript;
  turns: TurnScript[];
}

export interface TurnScript {
  prompt?: string;
  /** How long the person took before this prompt. */
  pauseMs?: number;
  steps: StepScript[];
  /**
   * Default `completed`; a closing reply is added if the last step makes calls. `killed` leaves the last step's calls
   * unanswered: in the last turn the log stops there, and in an earlier one the host repairs it on resuming.
   */
  end?: "completed" | "cancelled" | "killed" | "provider-error" | "token-limit";
  /** What the provider says, with `provider-error` and in retries. */
  errorMessage?: string;
}

/** One reply of the model, with the calls that it makes. */
export interface StepScript {
  text?: string;
  reasoning?: string;
  calls?: CallScript[];
  /** Null when the provider sends none. */
  usage?: UsageScript | null;
  /** How many attempts fail before this reply. */
  retries?: number;
  /** What a person types while the turn is running, before this reply. */
  steer?: string;
  /** The summary that replaces the earlier messages, before this reply. */
  compaction?: string;
  durationMs?: number;
}

export interface UsageScript {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
  /** What pi reports as the cost. DSH logs none. */
  usd?: number;
}

interface CallOutcome {
  output?: string;
  /** The tool itself fails, with this code where the host has codes. */
  error?: string;
  durationMs?: number;
}

export type CallScript = CallOutcome &
  (
    | { tool: "shell"; command: string; description?: string; exit?: number | "timeout" }
    | { tool: "read"; path: string }
    | { tool: "write"; path: string; content: string }
    | { tool: "edit"; path: string; oldText: string; newText: string }
    /** A code-mode call. pi logs its inner calls without their output, and only the start of an error. */
    | { tool: "code"; code: string; calls: CallScript[] }
    | { tool: "other"; name: string; arguments: Record<string, unknown> }
  );

export interface BuiltLog {
  host: Host;
  sessionId: string;
  /** Where the host would put it, below its home: `sessions/…`. */
  path: string;
  bytes: Uint8Array;
}
