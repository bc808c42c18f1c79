// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0LateUsage } from "../v0-late/values.js";
import type { DshV0Route, DshV0Task, DshV0Teammate, DshV0ToolError } from "../v0/values.js";
import type { DshV2AssistantMessage, DshV2Block, DshV2StreamRecord, DshV2ToolMessage, DshV2UserMessage } from "./values.js";
import type { Natural, NonEmptyText, Positive } from "../../common/v1/scalars.js";

export interface DshV2AssistantReply {
  turn: Positive;
  step: Positive;
  message: DshV2AssistantMessage;
  stream: DshV2StreamRecord[];
  usage?: DshV0LateUsage;
  interrupted?: true;
}

export interface DshV2ToolResult {
  turn: Positive;
  step: Positive;
  message: DshV2ToolMessage;
  error?: DshV0ToolError;
  meta?: unknown;
}

export interface DshV2AssistantAttempt {
  turn: Positive;
  step: Positive;
  stream: DshV2StreamRecord[];
}

export interface DshV2EndSeed {
  inherited?: true;
}

export interface DshV2InboxSplice {
  target: "next-turn" | "next-step";
  start: Natural;
  inserted: DshV2UserMessage[];
  removedCount?: Natural;
  outcome?: "canceled";
}

export interface DshV2PermissionPreset {
  preset: NonEmptyText;
}

export type DshV2CompactionSummary =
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
      summary: DshV2Block[];
      sourceCommandId?: string;
      maxTokens?: Positive;
      usage?: DshV0LateUsage;
      rawOutput?: DshV2Block[];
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
      summary: DshV2Block[];
      sourceCommandId?: string;
      maxTokens?: Positive;
      usage?: DshV0LateUsage;
      rawOutput: DshV2Block[];
      llmStreamCall?: true;
    };

export interface DshV2TitleRequest {
  titleProvider: string;
  messageSeqs: Natural[];
  route: DshV0Route;
  system: string;
  messages: DshV2UserMessage[];
  maxTokens: Positive;
}

export interface DshV2Dispatch {
  rootCallId: NonEmptyText;
  parentCallId: NonEmptyText;
  subCallId: NonEmptyText;
  name: string;
  arguments: unknown;
  isError: boolean;
  content: DshV2Block[];
}

export interface DshV2TeamMember {
  version: 1 | 2;
  teamId: string;
  member: DshV0Teammate;
}

export interface DshV2TeamTask {
  version: 1 | 2;
  teamId: string;
  task: DshV0Task;
}

export type DshV2TeamMessageQueued =
  | {
      version: 1;
      teamId: string;
      message: {
        id: string;
        senderId: string;
        senderName: string;
        targetId: string;
        content: DshV2Block[];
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
        content: DshV2Block[];
      };
    };

export interface DshV2TeamMessageDelivered {
  version: 1 | 2;
  teamId: string;
  messageId: string;
  targetId: string;
}

export interface DshV2Delivery {
  sessionId: string;
  throughSeq: Natural;
  sessionFormatVersion?: Natural;
}

export interface DshV2RatingPut {
  sessionId: string;
  item: {
    messageId: string;
    rating: "positive" | "negative";
    version: string;
    createdAt: Natural;
    updatedAt: Natural;
    note?: string;
  };
}

export interface DshV2RatingDelete {
  sessionId: string;
  messageId: string;
}
