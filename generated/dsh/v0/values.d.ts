// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural, NonEmptyText, Positive } from "../../common/v1/scalars.js";

export interface DshV0Route {
  provider: NonEmptyText;
  model: NonEmptyText;
}

export interface DshV0Usage {
  inputTokens: Natural;
  outputTokens: Natural;
  cacheReadTokens?: Natural;
  cacheWriteTokens?: Natural;
  reasoningTokens?: Natural;
}

export interface DshV0Failure {
  message: NonEmptyText;
  code: NonEmptyText;
  status?: number;
  providerRetryAfterMs?: number;
  requestId?: string;
}

export interface DshV0ToolError {
  name: string;
  code: string;
}

export interface DshV0Image {
  attachmentId: NonEmptyText;
  mediaType: "image/png" | "image/jpeg" | "image/webp" | "image/gif";
  bytes: Natural;
  width: Positive;
  height: Positive;
  name?: string;
  originalDimensions?: {
    width: Positive;
    height: Positive;
  };
}

export interface DshV0TextBlock {
  type: "text";
  text: string;
}

export interface DshV0ReasoningBlock {
  type: "reasoning";
  text: string;
}

export interface DshV0ToolCallBlock {
  type: "tool-call";
  id: string;
  name: string;
  arguments: string;
}

export interface DshV0ImageBlock {
  type: "image";
  attachment: DshV0Image;
}

export type DshV0Block =
  | DshV0TextBlock
  | DshV0ReasoningBlock
  | DshV0ToolCallBlock
  | DshV0ImageBlock
  | {
      type: "tool-result";
      toolCallId: string;
      content: DshV0Block[];
      isError?: boolean;
    };

export type DshV0Sections = {
  name: string;
  text: string;
}[];

export interface DshV0ModelSource {
  kind: "model";
  provider: NonEmptyText;
  model: NonEmptyText;
  replayState?: unknown;
}

export interface DshV0ToolSource {
  kind: "tool";
  callId: NonEmptyText;
}

export interface DshV0UserSource {
  kind: "user";
  rpcId?: string;
  clientTimeZone?: string;
}

export type DshV0PluginSource =
  | {
      kind: "plugin";
      plugin: string;
      form?: "instructions" | "catalog" | "relay" | "recall";
    }
  | {
      kind: "plugin";
      plugin: string;
      form: "notice";
      summary: string;
    }
  | {
      kind: "plugin";
      plugin: string;
      form: "snapshot";
      sections: DshV0Sections;
    }
  | {
      kind: "plugin";
      plugin: "compact";
      compactionId: string;
      sourceCommandId?: string;
      form?: "instructions" | "catalog" | "relay" | "recall";
    }
  | {
      kind: "plugin";
      plugin: "compact";
      compactionId: string;
      sourceCommandId?: string;
      form: "notice";
      summary: string;
    }
  | {
      kind: "plugin";
      plugin: "compact";
      compactionId: string;
      sourceCommandId?: string;
      form: "snapshot";
      sections: DshV0Sections;
    };

export interface DshV0InstructionsSource {
  kind: "agent-instructions";
  form: "instructions";
  changes: {
    action: "set" | "replace" | "remove";
    scope: string;
    path: string;
    digest?: string;
  }[];
  baseline?: true;
  baselineIdentity?: string;
}

export interface DshV0SkillCatalogSource {
  kind: "skill-catalog";
  form: "catalog";
  entries: {
    name: string;
    description: string;
  }[];
  update?: true;
}

export interface DshV0SkillSource {
  kind: "skill-invocation";
  form: "instructions";
  name: string;
}

export interface DshV0GoalSource {
  kind: "goal";
  goalId: string;
  revision: Positive;
  round: Positive;
}

export interface DshV0RelaySource {
  kind: "coordinator" | "subagent-report";
  form: "relay";
  senderSessionId: string;
}

export interface DshV0SettledSource {
  kind: "subagent-settled";
  form: "notice";
  summary: string;
  senderSessionId: string;
}

export interface DshV0TeamSource {
  kind: "team-message";
  teamId: string;
  messageId: string;
  senderId: string;
  senderName: string;
}

export interface DshV0ReferenceSource {
  kind: "session-reference";
  form: "recall";
  version: 1;
  references: {
    sessionId: string;
    label: string;
    capturedThroughSeq: Natural | null;
    compacted: boolean;
    originalMessages: Natural;
    retainedMessages: Natural;
    omittedMessages: Natural;
    omittedBytes: Natural;
    truncated: boolean;
    inputIndex: Natural;
  }[];
}

export type DshV0Source =
  | DshV0UserSource
  | DshV0ModelSource
  | DshV0ToolSource
  | DshV0PluginSource
  | DshV0InstructionsSource
  | DshV0SkillCatalogSource
  | DshV0SkillSource
  | DshV0GoalSource
  | DshV0RelaySource
  | DshV0SettledSource
  | DshV0TeamSource
  | DshV0ReferenceSource;

export interface DshV0UserMessage {
  id: NonEmptyText;
  role: "user";
  content: DshV0Block[];
  source: DshV0Source;
}

export interface DshV0AssistantMessage {
  id: NonEmptyText;
  role: "assistant";
  content: DshV0Block[];
  source: DshV0ModelSource;
}

export interface DshV0ToolMessage {
  id: NonEmptyText;
  role: "user";
  content: {
    type: "tool-result";
    toolCallId: string;
    content: DshV0Block[];
    isError?: boolean;
  }[];
  source: DshV0ToolSource;
}

export type DshV0Finish =
  | {
      kind: "stop" | "tool-calls" | "max-tokens";
    }
  | {
      kind: "aborted" | "error";
      failure: DshV0Failure;
    };

export type DshV0Chunk =
  | {
      type: "block-start";
      index: Natural;
      blockType: "text" | "reasoning" | "tool-call" | "tool-result" | "image";
    }
  | {
      type: "text-delta" | "reasoning-delta";
      index: Natural;
      text: string;
    }
  | {
      type: "tool-call-delta";
      index: Natural;
      id: string;
      name?: string;
      argumentsDelta: string;
    }
  | {
      type: "block-end";
      index: Natural;
      block: DshV0Block;
    }
  | {
      type: "usage";
      usage: DshV0Usage;
    }
  | {
      type: "finish";
      reason: DshV0Finish;
      replayState?: {
        response: unknown;
        blocks?: unknown[];
      };
    };

export type DshV0AbortReason =
  | {
      kind: "user" | "parent" | "disposed" | "legacy";
    }
  | {
      kind: "hook";
      reason: string;
    };

export type DshV0TurnOutcome =
  | {
      kind: "completed" | "blocked" | "max-tokens" | "interrupted";
    }
  | {
      kind: "error";
      error: DshV0Failure;
    }
  | {
      kind: "aborted";
      reason: DshV0AbortReason;
    };

export interface DshV0RequestConfig {
  provider: NonEmptyText;
  model: NonEmptyText;
  reasoningEffort?: NonEmptyText;
  temperature?: number;
  maxTokens?: Positive;
  stop?: string[];
}

export interface DshV0ToolDefinition {
  name: string;
  description: string;
  parameters: {
    [k: string]: unknown;
  };
}

export type DshV0Goal =
  | {
      id: string;
      revision: Positive;
      objective: string;
      phase: "active" | "paused" | "complete";
      maxGoalRounds: Natural;
    }
  | {
      id: string;
      revision: Positive;
      objective: string;
      phase: "blocked";
      maxGoalRounds: Natural;
      blockedReason: {
        code: string;
        message: string;
      };
    };

export type DshV0IsoInstant = string;

export type DshV0Schedule =
  | {
      kind: "at";
      id: string;
      prompt: string;
      scheduledAt: DshV0IsoInstant;
    }
  | {
      kind: "after";
      id: string;
      prompt: string;
      scheduledAt: DshV0IsoInstant;
      afterSeconds: Positive;
    }
  | {
      kind: "every";
      id: string;
      prompt: string;
      scheduledAt: DshV0IsoInstant;
      everySeconds: number;
    };

export interface DshV0Teammate {
  id: string;
  name: string;
  description: string;
  provider: string;
  context: "fresh" | "fork";
  phase: "provisioning" | "active" | "failed";
  error?: string;
}

export interface DshV0Task {
  id: string;
  revision: Positive;
  subject: string;
  description: string;
  status: "pending" | "in_progress" | "completed" | "deleted";
  blockedBy: NonEmptyText[];
  writeScopes: string[];
  ownerId?: string;
}

export type DshV0SurfaceOp =
  | "append"
  | {
      op: "replace";
      start: Natural;
      end: Natural;
    };
