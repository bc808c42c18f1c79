// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0AssistantMessage, DshV0Block, DshV0Chunk, DshV0Failure, DshV0Goal, DshV0IsoInstant, DshV0RequestConfig, DshV0Route, DshV0Schedule, DshV0Task, DshV0Teammate, DshV0TextBlock, DshV0ToolDefinition, DshV0ToolError, DshV0ToolMessage, DshV0TurnOutcome, DshV0Usage, DshV0UserMessage } from "./values.js";
import type { Natural, NonEmptyText, Positive, SafeInteger } from "../../common/v1/scalars.js";

export interface DshV0AssistantReply {
  turn: Positive;
  step: Positive;
  message: DshV0AssistantMessage;
  usage?: DshV0Usage;
  interrupted?: true;
}

export interface DshV0ToolResult {
  turn: Positive;
  step: Positive;
  message: DshV0ToolMessage;
  error?: DshV0ToolError;
  meta?: unknown;
}

export interface DshV0Step {
  turn: Positive;
  step: Positive;
}

export interface DshV0Turn {
  turn: Positive;
}

export interface DshV0AssistantChunk {
  turn: Positive;
  step: Positive;
  chunk: DshV0Chunk;
}

export interface DshV0ToolCall {
  turn: Positive;
  step: Positive;
  callId: NonEmptyText;
  name: NonEmptyText;
  arguments: string;
}

export interface DshV0TurnEnd {
  turn: Positive;
  reason: DshV0TurnOutcome;
}

export interface DshV0RequestHeader {
  reason: "initial" | "resume" | "change";
  header: {
    config: DshV0RequestConfig;
    adapterDefaults?: {
      reasoningEffort?: true;
      maxTokens?: true;
    };
    system?: string;
    tools?: DshV0ToolDefinition[];
  };
}

export interface DshV0RequestContext {
  provider: NonEmptyText;
  model: NonEmptyText;
  contextWindow?: Positive;
}

export interface DshV0TodoWrite {
  todos: {
    content: string;
    status: "pending" | "in_progress" | "completed";
  }[];
}

export interface DshV0EndSeed {
  [k: string]: never;
}

export interface DshV0InboxSplice {
  target: "next-turn" | "next-step";
  start: Natural;
  inserted: DshV0UserMessage[];
  removedCount?: Natural;
  outcome?: "canceled";
}

export interface DshV0AgentPreset {
  agentPreset: string;
}

export interface DshV0PermissionPreset {
  preset: NonEmptyText;
  origin?: "default" | "selection" | "inferred";
}

export interface DshV0SandboxMode {
  mode: "read-only" | "workspace-write" | "danger-full-access";
  source?: "delegation";
}

export interface DshV0ApprovalPolicy {
  policy: "ask" | "never";
  source?: "delegation";
}

export interface DshV0ApprovalAsked {
  id: string;
  toolName: string;
  callId?: string;
  reason?: string;
}

export interface DshV0ApprovalDecided {
  id: string;
  outcome: "allowed-once" | "rejected" | "cancelled" | "unavailable";
}

export interface DshV0CommandRun {
  commandId: NonEmptyText;
  name: string;
  source: {
    kind: "user";
  };
  args?: string;
}

export interface DshV0CommandDone {
  commandId: NonEmptyText;
  kind: "success" | "error";
  text?: string;
  sourceEventSeq?: Natural;
}

export interface DshV0CompactionStart {
  compactionId: NonEmptyText;
  turn: Natural | null;
  sourceCommandId?: string;
}

export interface DshV0CompactionEnd {
  compactionId: NonEmptyText;
  turn: Natural | null;
  sourceCommandId?: string;
  error?: string;
}

export interface DshV0CompactionPrune {
  shadowedRange: {
    start: Natural;
    end: Natural;
  };
  shadowedSeqs: Natural[];
  shadowedTokenCount: Natural;
}

export type DshV0CompactionSummary =
  | {
      compactionId: NonEmptyText;
      shadowedRange: {
        start: Natural;
        end: Natural;
      };
      shadowedSeqs: Natural[];
      shadowedTokenCount: Natural;
      provider: NonEmptyText;
      model: NonEmptyText;
      summary: DshV0Block[];
      sourceCommandId?: string;
      maxTokens?: Positive;
      usage?: DshV0Usage;
      rawOutput?: DshV0Block[];
    }
  | {
      compactionId: NonEmptyText;
      shadowedRange: {
        start: Natural;
        end: Natural;
      };
      shadowedSeqs: Natural[];
      shadowedTokenCount: Natural;
      provider: NonEmptyText;
      model: NonEmptyText;
      summary: DshV0Block[];
      sourceCommandId?: string;
      maxTokens?: Positive;
      usage?: DshV0Usage;
      rawOutput: DshV0Block[];
      llmStreamCall?: true;
    };

export type DshV0Retry =
  | {
      mode: "normal";
      retryId: NonEmptyText;
      turn: Positive;
      step: Positive;
      provider: string;
      policyKey: string;
      retry: Positive;
      delayMs: number;
      failure: DshV0Failure;
      maxRetries: Positive;
    }
  | {
      mode: "always";
      retryId: NonEmptyText;
      turn: Positive;
      step: Positive;
      provider: string;
      policyKey: string;
      retry: Positive;
      delayMs: number;
      failure: DshV0Failure;
    };

export interface DshV0RetryStarted {
  retryId: NonEmptyText;
  turn: Positive;
  step: Positive;
  retry: Positive;
}

export interface DshV0Title {
  title: string;
  messageSeqs: Natural[];
  source:
    | {
        kind: "fallback" | "user";
      }
    | {
        kind: "provider";
        provider: string;
        model?: DshV0Route;
      };
}

export interface DshV0TitleRequest {
  titleProvider: string;
  messageSeqs: Natural[];
  route: DshV0Route;
  system: string;
  messages: DshV0UserMessage[];
  maxTokens: Positive;
}

export type DshV0SubagentDescriptor =
  | {
      mode: "one-shot";
      version: 2;
      provider: string;
      label?: string;
    }
  | {
      mode: "continuable";
      version: 2;
      provider: string;
      label: string;
      agentProvider?: string;
      agentModel?: string;
      persona?: string;
      toolFilter?: {
        allow?: string[];
        deny?: string[];
      };
    };

export interface DshV0DispatchStart {
  rootCallId: NonEmptyText;
  parentCallId: NonEmptyText;
  subCallId: NonEmptyText;
  name: string;
  arguments: unknown;
}

export interface DshV0Dispatch {
  rootCallId: NonEmptyText;
  parentCallId: NonEmptyText;
  subCallId: NonEmptyText;
  name: string;
  arguments: unknown;
  isError: boolean;
  content: DshV0Block[];
}

export interface DshV0PlanMode {
  active: boolean;
}

export interface DshV0Feedback {
  text: string;
}

export interface DshV0HookInvoked {
  turn: Positive;
  point: string;
  dialect: "claude-code" | "codex";
  handlerId: string;
  matcher?: string;
}

export interface DshV0HookResult {
  turn: Positive;
  point: string;
  handlerId: string;
  decision: string;
  durationMs: number;
  exitCode?: SafeInteger;
  stderrSummary?: string;
}

export type DshV0GoalChange =
  | {
      operation: "clear";
      kind: "goal/change";
      version: 1;
      cleared: {
        id: string;
        revision: Positive;
      };
      clearedAt: Natural;
    }
  | {
      operation: "create" | "edit" | "pause" | "resume" | "complete" | "block";
      kind: "goal/change";
      version: 1;
      goal: DshV0Goal;
      roundsStarted: Natural;
      createdAt: Natural;
      updatedAt: Natural;
    };

export type DshV0ScheduleChange =
  | {
      operation: "create";
      version: 1;
      schedule: DshV0Schedule;
    }
  | {
      operation: "delete";
      version: 1;
      id: string;
    }
  | {
      operation: "dispatch";
      version: 1;
      id: string;
      acceptedAt?: DshV0IsoInstant;
    };

export interface DshV0WorkflowStart {
  runId: string;
  name: string;
}

export interface DshV0WorkflowAgentStart {
  runId: string;
  seq: Positive;
  label: string;
  childId: string;
  phase?: string;
}

export interface DshV0WorkflowAgentEnd {
  runId: string;
  seq: Positive;
  outcome: "completed" | "failed" | "cancelled";
}

export interface DshV0WorkflowEnd {
  runId: string;
  stopReason: "completed" | "cancelled" | "error";
}

export interface DshV0SearchRequest {
  endpoint: string;
  apiVersion: string;
  body: {
    model: string;
    max_tokens: Positive;
    messages: {
      role: "user";
      content: DshV0TextBlock[];
    }[];
    tools: {
      type: "web_search_20250305";
      name: "web_search";
      max_uses: Positive;
    }[];
  };
}

export interface DshV0TeamMember {
  version: 1;
  teamId: string;
  member: DshV0Teammate;
}

export interface DshV0TeamTask {
  version: 1;
  teamId: string;
  task: DshV0Task;
}

export interface DshV0TeamMessageQueued {
  version: 1;
  teamId: string;
  message: {
    id: string;
    senderId: string;
    senderName: string;
    targetId: string;
    content: DshV0Block[];
    delivery: "quiet" | "wakeup";
  };
}

export interface DshV0TeamMessageDelivered {
  version: 1;
  teamId: string;
  messageId: string;
  targetId: string;
}
