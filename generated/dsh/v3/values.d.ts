// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0AbortReason, DshV0Image, DshV0ModelSource, DshV0ReasoningBlock, DshV0TextBlock, DshV0ToolCallBlock, DshV0ToolSource } from "../v0/values.js";
import type { DshV0LateUsage } from "../v0-late/values.js";
import type { DshV2FileBlock, DshV2Source, DshV2TextRun, DshV2ToolCallRun } from "../v2/values.js";
import type { Natural, NonEmptyText, SafeInteger } from "../../common/v1/scalars.js";

export interface DshV3Failure {
  message: NonEmptyText;
  code: NonEmptyText;
  status?: number;
  providerRetryAfterMs?: number;
  requestId?: string;
  offloadImages?: Natural;
}

export interface DshV3ToolError {
  name: string;
  code: string;
  reason?: string;
}

export interface DshV3ImageBlock {
  type: "image";
  attachment: DshV0Image;
  offloaded?: true;
}

export type DshV3Block =
  | DshV0TextBlock
  | DshV0ReasoningBlock
  | DshV0ToolCallBlock
  | DshV3ImageBlock
  | DshV2FileBlock
  | {
      type: "tool-result";
      toolCallId: string;
      content: DshV3Block[];
      isError?: boolean;
    };

export interface DshV3UserMessage {
  id: NonEmptyText;
  role: "user";
  content: DshV3Block[];
  source: DshV2Source;
}

export interface DshV3AssistantMessage {
  id: NonEmptyText;
  role: "assistant";
  content: DshV3Block[];
  source: DshV0ModelSource;
}

export interface DshV3ToolMessage {
  id: NonEmptyText;
  role: "user";
  content: {
    type: "tool-result";
    toolCallId: string;
    content: DshV3Block[];
    isError?: boolean;
  }[];
  source: DshV0ToolSource;
}

export type DshV3Finish =
  | {
      kind: "stop" | "tool-calls" | "max-tokens";
    }
  | {
      kind: "aborted" | "error";
      failure: DshV3Failure;
    };

export type DshV3Chunk =
  | {
      type: "block-start";
      index: Natural;
      blockType: "text" | "reasoning" | "tool-call" | "tool-result" | "image" | "file";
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
      block: DshV3Block;
    }
  | {
      type: "usage";
      usage: DshV0LateUsage;
    }
  | {
      type: "finish";
      reason: DshV3Finish;
      replayState?: {
        response: unknown;
        blocks?: unknown[];
      };
    };

export type DshV3StreamRecord =
  | {
      type: "chunk";
      time: SafeInteger;
      chunk: DshV3Chunk;
    }
  | DshV2TextRun
  | DshV2ToolCallRun;

export type DshV3TurnOutcome =
  | {
      kind: "completed" | "blocked" | "max-tokens" | "interrupted";
    }
  | {
      kind: "error";
      error: DshV3Failure;
    }
  | {
      kind: "aborted";
      reason: DshV0AbortReason;
    };

export type DshV3FeedbackCategory = "task-result" | "instruction-following" | "product-interaction" | "service-stability" | "resource-cost" | "security-privacy-permission" | "other";

export interface DshV3FailedToolMessage {
  id: NonEmptyText;
  role: "user";
  content: {
    type: "tool-result";
    toolCallId: string;
    content: DshV3Block[];
    isError: true;
  }[];
  source: DshV0ToolSource;
}

export interface DshV3SystemMessage {
  id: NonEmptyText;
  role: "system";
  content: DshV3Block[];
  source: {
    kind: "plugin";
    plugin: "@deepseek-ai/dsh-system-prompt";
  };
}

export type DshV3SurfaceOp =
  | "append"
  | {
      op: "replace";
      startSeq: Natural;
      endSeq: Natural;
    };
