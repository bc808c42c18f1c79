// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0AbortReason, DshV0ReasoningBlock, DshV0Sections, DshV0TextBlock, DshV0ToolCallBlock } from "../v0/values.js";
import type { DshV0LateUsage } from "../v0-late/values.js";
import type { DshV2FileBlock, DshV2TextRun, DshV2ToolCallRun } from "../v2/values.js";
import type { DshV3ImageBlock } from "../v3/values.js";
import type { Natural, NonEmptyText, Positive, SafeInteger } from "../../common/v1/scalars.js";

export interface DshV4Failure {
  message: NonEmptyText;
  code: NonEmptyText;
  status?: Positive;
  providerRetryAfterMs?: number;
  requestId?: string;
  offloadImages?: Natural;
}

export interface DshV4OtherBlock {
  type: string;
  [k: string]: unknown;
}

export type DshV4Block =
  DshV0TextBlock | DshV0ReasoningBlock | DshV0ToolCallBlock | DshV3ImageBlock | DshV2FileBlock | DshV4OtherBlock;

export interface DshV4ModelSource {
  kind: "model";
  provider: NonEmptyText;
  model: NonEmptyText;
  replayState?: unknown;
  [k: string]: unknown;
}

export interface DshV4ToolSource {
  kind: "tool";
  callId: NonEmptyText;
  [k: string]: unknown;
}

export type DshV4Principal =
  | {
      kind: "owner";
    }
  | {
      kind: "share-viewer";
      shareId: string;
      actor: {
        providerId: string;
        subjectId: string;
        tenantId: string;
        displayName?: string;
      };
    };

export type DshV4SystemSection =
  | {
      name: string;
      state: "active";
      order: number;
      contentIndex: Natural;
      noticeIndex?: Natural[];
    }
  | {
      name: string;
      state: "retired";
      order?: number;
      noticeIndex?: Natural[];
    };

export interface DshV4SystemSource {
  kind: "system-prompt";
  sections?: DshV4SystemSection[];
  reset?: true;
  complete?: true;
  [k: string]: unknown;
}

export type DshV4ContextKind = "runtime-context" | "time-context" | "tmux-context" | "model-selection" | "plan-mode" | "user-approval" | "repeat-tool-reminder" | "tool-goal" | "tool-jobs" | "schedule" | "hooks-claude-code" | "hooks-codex" | "dsh-session-title-llm" | "im" | "todo-reminder";

export interface DshV4UserSource {
  kind: "user";
  rpcId?: string;
  clientTimeZone?: string;
  principal?: DshV4Principal;
  [k: string]: unknown;
}

export interface DshV4RetrySource {
  kind: "retry";
  rpcId: string;
  clientTimeZone?: string;
  principal?: DshV4Principal;
  [k: string]: unknown;
}

export type DshV4ContextSource =
  | {
      kind: DshV4ContextKind;
      form?: "instructions" | "catalog" | "relay" | "recall";
      [k: string]: unknown;
    }
  | {
      kind: DshV4ContextKind;
      form: "notice";
      summary: string;
      [k: string]: unknown;
    }
  | {
      kind: DshV4ContextKind;
      form: "snapshot";
      sections: DshV0Sections;
      [k: string]: unknown;
    };

export type DshV4ActionCardsSource =
  | {
      kind: "action-cards";
      through: number;
      form?: "instructions" | "catalog" | "relay" | "recall";
      [k: string]: unknown;
    }
  | {
      kind: "action-cards";
      through: number;
      form: "notice";
      summary: string;
      [k: string]: unknown;
    }
  | {
      kind: "action-cards";
      through: number;
      form: "snapshot";
      sections: DshV0Sections;
      [k: string]: unknown;
    };

export interface DshV4NoticeSource {
  kind: "timeline-priority" | "cua-activity" | "cua-held-inputs" | "cua-inputs-released";
  form: "notice";
  summary: string;
  [k: string]: unknown;
}

export interface DshV4PlainSource {
  kind: "ptc-mode" | "tool-registry" | "cordis-host-runner" | "working-directory";
  [k: string]: unknown;
}

export interface DshV4CheckpointSource {
  kind: "compact-checkpoint";
  compactionId: string;
  sourceCommandId?: string;
  [k: string]: unknown;
}

export interface DshV4AnswerSource {
  kind: "user-question-reply";
  callId: string;
  outcome: "answered";
  [k: string]: unknown;
}

export interface DshV4PluginReferenceSource {
  kind: "plugin-reference";
  form: "recall";
  version: 1;
  packages: {
    label: string;
    packageName: string;
  }[];
  [k: string]: unknown;
}

export interface DshV4InstructionsSource {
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
  [k: string]: unknown;
}

export interface DshV4SkillCatalogSource {
  kind: "skill-catalog";
  form: "catalog";
  entries: {
    name: string;
    description: string;
  }[];
  update?: true;
  incomplete?: true;
  [k: string]: unknown;
}

export interface DshV4SkillSource {
  kind: "skill-invocation";
  form: "instructions";
  name: string;
  [k: string]: unknown;
}

export interface DshV4GoalSource {
  kind: "goal";
  goalId: string;
  revision: Positive;
  round: Positive;
  [k: string]: unknown;
}

export interface DshV4RelaySource {
  kind: "coordinator" | "subagent-report" | "agent-message";
  form: "relay";
  senderSessionId: string;
  [k: string]: unknown;
}

export interface DshV4SettledSource {
  kind: "subagent-settled";
  form: "notice";
  summary: string;
  senderSessionId: string;
  stopReason?: "completed" | "aborted" | "error" | "max-tokens" | "refusal";
  [k: string]: unknown;
}

export interface DshV4TeamSource {
  kind: "team-message";
  teamId: string;
  messageId: string;
  senderId: string;
  senderName: string;
  [k: string]: unknown;
}

export interface DshV4ReferenceSource {
  kind: "session-reference";
  form: "recall";
  version: 1;
  references: {
    sessionId: string;
    label: string;
    capturedThroughSeq: Natural | null;
    capturedFormatVersion?: Natural;
    compacted: boolean;
    originalMessages: Natural;
    retainedMessages: Natural;
    omittedMessages: Natural;
    omittedBytes: Natural;
    truncated: boolean;
    inputIndex: Natural;
  }[];
  [k: string]: unknown;
}

export interface DshV4WebhookSource {
  kind: "webhook";
  form: "notice";
  summary: string;
  provider: string;
  source: string;
  deliveryId: string;
  ruleId: string;
  [k: string]: unknown;
}

export interface DshV4OtherSource {
  kind: string;
  [k: string]: unknown;
}

export type DshV4Source =
  | DshV4UserSource
  | DshV4ModelSource
  | DshV4ToolSource
  | DshV4RetrySource
  | DshV4SystemSource
  | DshV4ContextSource
  | DshV4ActionCardsSource
  | DshV4NoticeSource
  | DshV4PlainSource
  | DshV4CheckpointSource
  | DshV4AnswerSource
  | DshV4PluginReferenceSource
  | DshV4InstructionsSource
  | DshV4SkillCatalogSource
  | DshV4SkillSource
  | DshV4GoalSource
  | DshV4RelaySource
  | DshV4SettledSource
  | DshV4TeamSource
  | DshV4ReferenceSource
  | DshV4WebhookSource
  | DshV4OtherSource;

export interface DshV4UserMessage {
  id: NonEmptyText;
  role: "user";
  content: DshV4Block[];
  source: DshV4Source;
}

export interface DshV4AssistantMessage {
  id: NonEmptyText;
  role: "assistant";
  content: DshV4Block[];
  source: DshV4ModelSource;
}

export type DshV4ToolMessage = {
  id: NonEmptyText;
  role: "tool";
  toolCallId: NonEmptyText;
  content: DshV4Block[];
  isError?: boolean;
  source: DshV4ToolSource;
} & ({ [k: `plugin:result:${string}`]: unknown }) &
  ({ [k: `plugin:message:${string}`]: unknown });

export type DshV4Finish =
  | {
      kind: "stop" | "tool-calls" | "max-tokens";
    }
  | {
      kind: "aborted" | "error";
      failure: DshV4Failure;
    };

export type DshV4Chunk =
  | {
      type: "block-start";
      index: Natural;
      blockType: NonEmptyText;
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
      block: DshV4Block;
    }
  | {
      type: "usage";
      usage: DshV0LateUsage;
    }
  | {
      type: "finish";
      reason: DshV4Finish;
      replayState?: {
        response: unknown;
        blocks?: unknown[];
      };
    };

export type DshV4StreamRecord =
  | {
      type: "chunk";
      time: SafeInteger;
      chunk: DshV4Chunk;
    }
  | DshV2TextRun
  | DshV2ToolCallRun;

export type DshV4TurnOutcome =
  | {
      kind: "completed" | "blocked" | "max-tokens" | "interrupted" | "forked";
    }
  | {
      kind: "error";
      error: DshV4Failure;
    }
  | {
      kind: "aborted";
      reason: DshV0AbortReason;
    };

export interface DshV4ToolDefinition {
  name: string;
  description: string;
  parameters: {
    [k: string]: unknown;
  };
  deferLoading?: true;
  [k: string]: unknown;
}

export type DshV4Schedule =
  | {
      kind: "at";
      id: string;
      prompt: string;
      scheduledAt: string;
      title?: string;
    }
  | {
      kind: "after";
      id: string;
      prompt: string;
      scheduledAt: string;
      title?: string;
      afterSeconds: Positive;
    }
  | {
      kind: "every";
      id: string;
      prompt: string;
      scheduledAt: string;
      title?: string;
      everySeconds: Positive;
    };

export type DshV4FailedToolMessage = {
  id: NonEmptyText;
  role: "tool";
  toolCallId: NonEmptyText;
  content: DshV4Block[];
  isError: true;
  source: DshV4ToolSource;
} & ({ [k: `plugin:result:${string}`]: unknown }) &
  ({ [k: `plugin:message:${string}`]: unknown });

export type DshV4ChildName = string;

export interface DshV4SystemMessage {
  id: NonEmptyText;
  role: "system";
  content: DshV4Block[];
  source: DshV4SystemSource;
}

export interface DshV4ToolChangeBlock {
  type: "tool-addition" | "tool-removal";
  toolName: NonEmptyText;
}

export interface DshV4DeveloperMessage {
  id: NonEmptyText;
  role: "developer";
  content: (DshV4Block | DshV4ToolChangeBlock)[];
  source: DshV4Source;
}

export interface DshV4Task {
  id: string;
  revision: Positive;
  subject: string;
  description: string;
  status: "pending" | "in_progress" | "completed" | "deleted";
  blockedBy: NonEmptyText[];
  writeScopes: string[];
  ownerId?: string;
  ownerName?: string;
}
