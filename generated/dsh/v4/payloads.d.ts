// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0LateUsage } from "../v0-late/values.js";
import type { DshV0RequestConfig, DshV0Route, DshV0TextBlock } from "../v0/values.js";
import type { DshV3ToolError } from "../v3/values.js";
import type { DshV4AssistantMessage, DshV4Block, DshV4ChildName, DshV4DeveloperMessage, DshV4FailedToolMessage, DshV4Failure, DshV4Schedule, DshV4StreamRecord, DshV4SystemMessage, DshV4Task, DshV4ToolDefinition, DshV4ToolMessage, DshV4TurnOutcome, DshV4UserMessage } from "./values.js";
import type { Natural, NonEmptyText, Positive, SafeInteger } from "../../common/v1/scalars.js";

export interface DshV4AssistantReply {
  turn: Positive;
  step: Positive;
  message: DshV4AssistantMessage;
  stream: DshV4StreamRecord[];
  usage?: DshV0LateUsage;
  interrupted?: true;
}

export type DshV4ToolResult =
  | {
      turn: Positive;
      step: Positive;
      message: DshV4ToolMessage;
      meta?: unknown;
    }
  | {
      turn: Positive;
      step: Positive;
      message: DshV4FailedToolMessage;
      error: DshV3ToolError;
      meta?: unknown;
    };

export interface DshV4SystemPrompt {
  turn: Positive;
  step: Positive;
  message: DshV4SystemMessage;
}

export interface DshV4DeveloperNote {
  turn: Positive;
  step: Positive;
  message: DshV4DeveloperMessage;
  headerSeq?: Natural;
}

export interface DshV4AssistantAttempt {
  turn: Positive;
  step: Positive;
  stream: DshV4StreamRecord[];
}

export interface DshV4TurnEnd {
  turn: Positive;
  reason: DshV4TurnOutcome;
}

export interface DshV4RequestHeader {
  reason: "initial" | "resume" | "change" | "series";
  startsSeries?: true;
  header: {
    config: DshV0RequestConfig;
    adapterDefaults?: {
      reasoningEffort?: true;
      maxTokens?: true;
    };
    tools?: DshV4ToolDefinition[];
  };
}

export interface DshV4InboxSplice {
  target: "next-turn" | "next-step";
  start: Natural;
  inserted: DshV4UserMessage[];
  removedCount?: Natural;
  outcome?: "canceled";
}

export interface DshV4CompactionStart {
  compactionId: NonEmptyText;
  turn: Positive | null;
  sourceCommandId?: string;
}

export interface DshV4CompactionEnd {
  compactionId: NonEmptyText;
  turn: Positive | null;
  sourceCommandId?: string;
  error?: string;
}

export type DshV4CompactionSummary =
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
      summary: DshV4Block[];
      sourceCommandId?: string;
      maxTokens?: Positive;
      usage?: DshV0LateUsage;
      rawOutput?: DshV4Block[];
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
      summary: DshV4Block[];
      sourceCommandId?: string;
      maxTokens?: Positive;
      usage?: DshV0LateUsage;
      rawOutput: DshV4Block[];
      llmStreamCall?: true;
    };

export type DshV4Retry =
  | {
      mode: "normal";
      retryId: NonEmptyText;
      turn: Positive;
      step: Positive;
      provider: string;
      policyKey: string;
      retry: Positive;
      delayMs: number;
      failure: DshV4Failure;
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
      failure: DshV4Failure;
    };

export interface DshV4TitleRequest {
  titleProvider: string;
  messageSeqs: Natural[];
  route: DshV0Route;
  system: string;
  messages: DshV4UserMessage[];
  maxTokens: Positive;
  reasoningEffort?: string;
}

export type DshV4SubagentDescriptor =
  | {
      mode: "one-shot";
      version: Natural;
      provider: string;
      label?: string;
    }
  | {
      mode: "continuable";
      version: Natural;
      provider: string;
      label: string;
      agentProvider?: string;
      agentModel?: string;
      agentReasoningEffort?: string;
      persona?: string;
      toolFilter?: {
        allow?: string[];
        deny?: string[];
      };
    };

export interface DshV4Dispatch {
  rootCallId: NonEmptyText;
  parentCallId: NonEmptyText;
  subCallId: NonEmptyText;
  name: string;
  arguments: unknown;
  isError: boolean;
  content: DshV4Block[];
  error?: DshV3ToolError;
  meta?: unknown;
}

export interface DshV4HookResult {
  turn: Positive;
  point: string;
  handlerId: string;
  decision: string;
  durationMs: number;
  exitCode?: SafeInteger;
  stderrSummary?: string;
}

export type DshV4ScheduleChange =
  | {
      operation: "create";
      version: 1;
      schedule: DshV4Schedule;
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
      acceptedAt?: string;
    };

export interface DshV4SearchRequest {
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
    thinking?: {
      type: "disabled";
    };
  };
}

export interface DshV4TeamTask {
  version: 1 | 2;
  teamId: string;
  task: DshV4Task;
}

export type DshV4TeamMessageQueued =
  | {
      version: 1;
      teamId: string;
      message: {
        id: string;
        senderId: string;
        senderName: string;
        targetId: string;
        content: DshV4Block[];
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
        content: DshV4Block[];
      };
    };

export type DshV4SubagentCatalog =
  | {
      mode: "one-shot";
      version: 0 | 1;
      childId: string;
      childCreatedAt: Natural;
      label?: string;
    }
  | {
      mode: "continuable";
      version: 0 | 1;
      childId: string;
      childCreatedAt: Natural;
      label: string;
    }
  | {
      mode: "unknown";
      version: 1;
      childId: string;
      childCreatedAt: Natural;
      label?: string;
    }
  | {
      mode: "external";
      version: 2;
      childId: string;
      childCreatedAt: Natural;
      label?: string;
    }
  | {
      mode: "continuable";
      version: 3;
      childId: string;
      childCreatedAt: Natural;
      name: DshV4ChildName;
      label: string;
    }
  | {
      mode: "external";
      version: 3;
      childId: string;
      childCreatedAt: Natural;
      name: DshV4ChildName;
      label?: string;
    };

export interface DshV4JobRegistered {
  jobId: string;
  owner: string;
  kind: string;
  label: string;
  startedAt: Natural;
  toolCall?: {
    callId: string;
    rootCallId: string;
  };
}

export interface DshV4JobSettled {
  jobId: string;
  owner: string;
  kind: string;
  label: string;
  startedAt: Natural;
  toolCall?: {
    callId: string;
    rootCallId: string;
  };
  finishedAt: Natural;
  status: "completed" | "failed" | "killed";
  cause: "producer" | "kill" | "teardown";
  producerReported: boolean;
  detail?: string;
}

export interface DshV4DirectoryChange {
  cwd: string;
}

export interface DshV4CardDecision {
  cardId: string;
  action: string;
  phase: string;
  data?: {
    [k: string]: unknown;
  };
}

export interface DshV4TeamMode {
  enabled: boolean;
}
