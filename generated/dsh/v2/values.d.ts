// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0Finish, DshV0GoalSource, DshV0ImageBlock, DshV0InstructionsSource, DshV0ModelSource, DshV0PluginSource, DshV0ReasoningBlock, DshV0SettledSource, DshV0SkillCatalogSource, DshV0SkillSource, DshV0TeamSource, DshV0TextBlock, DshV0ToolCallBlock, DshV0ToolSource, DshV0UserSource } from "../v0/values.js";
import type { DshV0LateRelaySource, DshV0LateUsage, DshV0LateWebhookSource } from "../v0-late/values.js";
import type { Natural, NonEmptyText, SafeInteger } from "../../common/v1/scalars.js";

export interface DshV2FileBlock {
  type: "file";
  attachment: {
    attachmentId: string;
    name: string;
    bytes: Natural;
  };
}

export type DshV2Block =
  | DshV0TextBlock
  | DshV0ReasoningBlock
  | DshV0ToolCallBlock
  | DshV0ImageBlock
  | DshV2FileBlock
  | {
      type: "tool-result";
      toolCallId: string;
      content: DshV2Block[];
      isError?: boolean;
    };

export interface DshV2ReferenceSource {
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
}

export type DshV2Source =
  | DshV0UserSource
  | DshV0ModelSource
  | DshV0ToolSource
  | DshV0PluginSource
  | DshV0InstructionsSource
  | DshV0SkillCatalogSource
  | DshV0SkillSource
  | DshV0GoalSource
  | DshV0LateRelaySource
  | DshV0SettledSource
  | DshV0TeamSource
  | DshV2ReferenceSource
  | DshV0LateWebhookSource;

export interface DshV2UserMessage {
  id: NonEmptyText;
  role: "user";
  content: DshV2Block[];
  source: DshV2Source;
}

export interface DshV2AssistantMessage {
  id: NonEmptyText;
  role: "assistant";
  content: DshV2Block[];
  source: DshV0ModelSource;
}

export interface DshV2ToolMessage {
  id: NonEmptyText;
  role: "user";
  content: {
    type: "tool-result";
    toolCallId: string;
    content: DshV2Block[];
    isError?: boolean;
  }[];
  source: DshV0ToolSource;
}

export type DshV2Chunk =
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
      block: DshV2Block;
    }
  | {
      type: "usage";
      usage: DshV0LateUsage;
    }
  | {
      type: "finish";
      reason: DshV0Finish;
      replayState?: {
        response: unknown;
        blocks?: unknown[];
      };
    };

export interface DshV2TextRun {
  type: "text-chunks" | "reasoning-chunks";
  time0: SafeInteger;
  index: Natural;
  dt: SafeInteger[];
  texts: string[];
}

export interface DshV2ToolCallRun {
  type: "tool-call-chunks";
  time0: SafeInteger;
  index: Natural;
  id: string;
  name?: string;
  dt: SafeInteger[];
  args: string[];
}

export type DshV2StreamRecord =
  | {
      type: "chunk";
      time: SafeInteger;
      chunk: DshV2Chunk;
    }
  | DshV2TextRun
  | DshV2ToolCallRun;
