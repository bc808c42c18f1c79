// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0LateUsage } from "../v0-late/values.js";
import type { DshV0RequestConfig, DshV0Route, DshV0ToolDefinition } from "../v0/values.js";
import type { DshV3AssistantMessage, DshV3Block, DshV3FailedToolMessage, DshV3Failure, DshV3FeedbackCategory, DshV3StreamRecord, DshV3SystemMessage, DshV3ToolError, DshV3ToolMessage, DshV3TurnOutcome, DshV3UserMessage } from "./values.js";
import type { Natural, NonEmptyText, Positive } from "../../common/v1/scalars.js";

export interface DshV3AssistantReply {
  turn: Positive;
  step: Positive;
  message: DshV3AssistantMessage;
  stream: DshV3StreamRecord[];
  usage?: DshV0LateUsage;
  interrupted?: true;
}

export type DshV3ToolResult =
  | {
      turn: Positive;
      step: Positive;
      message: DshV3ToolMessage;
      meta?: unknown;
    }
  | {
      turn: Positive;
      step: Positive;
      message: DshV3FailedToolMessage;
      error: DshV3ToolError;
      meta?: unknown;
    };

export interface DshV3SystemPrompt {
  turn: Positive;
  step: Positive;
  message: DshV3SystemMessage;
}

export interface DshV3AssistantAttempt {
  turn: Positive;
  step: Positive;
  stream: DshV3StreamRecord[];
}

export interface DshV3TurnEnd {
  turn: Positive;
  reason: DshV3TurnOutcome;
}

export interface DshV3RequestHeader {
  reason: "initial" | "resume" | "change" | "series";
  startsSeries?: true;
  header: {
    config: DshV0RequestConfig;
    adapterDefaults?: {
      reasoningEffort?: true;
      maxTokens?: true;
    };
    tools?: DshV0ToolDefinition[];
  };
}

export interface DshV3RequestContext {
  provider: NonEmptyText;
  model: NonEmptyText;
  contextWindow?: Positive;
  systemPromptUpdate?: "in-history";
}

export interface DshV3InboxSplice {
  target: "next-turn" | "next-step";
  start: Natural;
  inserted: DshV3UserMessage[];
  removedCount?: Natural;
  outcome?: "canceled";
}

export type DshV3CompactionSummary =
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
      summary: DshV3Block[];
      sourceCommandId?: string;
      maxTokens?: Positive;
      usage?: DshV0LateUsage;
      rawOutput?: DshV3Block[];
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
      summary: DshV3Block[];
      sourceCommandId?: string;
      maxTokens?: Positive;
      usage?: DshV0LateUsage;
      rawOutput: DshV3Block[];
      llmStreamCall?: true;
    };

export type DshV3Retry =
  | {
      mode: "normal";
      retryId: NonEmptyText;
      turn: Positive;
      step: Positive;
      provider: string;
      policyKey: string;
      retry: Positive;
      delayMs: number;
      failure: DshV3Failure;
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
      failure: DshV3Failure;
    };

export interface DshV3TitleRequest {
  titleProvider: string;
  messageSeqs: Natural[];
  route: DshV0Route;
  system: string;
  messages: DshV3UserMessage[];
  maxTokens: Positive;
}

export interface DshV3Dispatch {
  rootCallId: NonEmptyText;
  parentCallId: NonEmptyText;
  subCallId: NonEmptyText;
  name: string;
  arguments: unknown;
  isError: boolean;
  content: DshV3Block[];
  error?: DshV3ToolError;
}

export interface DshV3Feedback {
  text?: string;
  category?: DshV3FeedbackCategory;
}

export type DshV3TeamMessageQueued =
  | {
      version: 1;
      teamId: string;
      message: {
        id: string;
        senderId: string;
        senderName: string;
        targetId: string;
        content: DshV3Block[];
        delivery: "quiet" | "wakeup";
      };
    }
  | {
      version: 2;
      teamId: string;
      message: {
        id: string;
        senderId: string;
        senderName: string;
        targetId: string;
        content: DshV3Block[];
      };
    };

export interface DshV3RatingPut {
  sessionId: string;
  item: {
    messageId: string;
    rating: "positive" | "negative";
    version: string;
    createdAt: Natural;
    updatedAt: Natural;
    note?: string;
    category?: DshV3FeedbackCategory;
  };
}

export interface DshV3Deliverables {
  turn: Positive;
  callId: string;
  files: {
    path: string;
    description?: string;
  }[];
}

export type DshV3SubagentCatalog =
  | {
      mode: "one-shot";
      version: 0;
      childId: string;
      childCreatedAt: Natural;
      label?: string;
    }
  | {
      mode: "continuable";
      version: 0;
      childId: string;
      childCreatedAt: Natural;
      label: string;
    };

export interface DshV3ImageOffload {
  targets: {
    seq: Natural;
    imageIndexes: Natural[];
  }[];
}
