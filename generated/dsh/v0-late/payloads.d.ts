// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0AssistantMessage, DshV0Block, DshV0RequestConfig, DshV0Route, DshV0ToolDefinition } from "../v0/values.js";
import type { DshV0LateChunk, DshV0LateSubagentDescriptor3, DshV0LateUsage, DshV0LateUserMessage } from "./values.js";
import type { DshV0SubagentDescriptor } from "../v0/payloads.js";
import type { Natural, NonEmptyText, Positive } from "../../common/v1/scalars.js";

export interface DshV0LateAssistantReply {
  turn: Positive;
  step: Positive;
  message: DshV0AssistantMessage;
  usage?: DshV0LateUsage;
  interrupted?: true;
}

export interface DshV0LateAssistantChunk {
  turn: Positive;
  step: Positive;
  chunk: DshV0LateChunk;
}

export interface DshV0LateRequestHeader {
  reason: "initial" | "resume" | "change" | "series";
  startsSeries?: true;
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

export interface DshV0LateInboxSplice {
  target: "next-turn" | "next-step";
  start: Natural;
  inserted: DshV0LateUserMessage[];
  removedCount?: Natural;
  outcome?: "canceled";
}

export type DshV0LateCompactionSummary =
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
      usage?: DshV0LateUsage;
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
      usage?: DshV0LateUsage;
      rawOutput: DshV0Block[];
      llmStreamCall?: true;
    };

export interface DshV0LateTitleRequest {
  titleProvider: string;
  messageSeqs: Natural[];
  route: DshV0Route;
  system: string;
  messages: DshV0LateUserMessage[];
  maxTokens: Positive;
}

export type DshV0LateSubagentDescriptor = DshV0SubagentDescriptor | DshV0LateSubagentDescriptor3;

export interface DshV0LateModelSelection {
  provider: NonEmptyText;
  model: NonEmptyText;
  reasoningEffort?: string;
}

export interface DshV0LateModelPolicy {
  allowedModels: DshV0Route[];
}

export interface DshV0LateDelivery {
  sessionId: string;
  throughSeq: Natural;
}
