// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0Block, DshV0Finish, DshV0GoalSource, DshV0InstructionsSource, DshV0ModelSource, DshV0PluginSource, DshV0ReferenceSource, DshV0SettledSource, DshV0SkillCatalogSource, DshV0SkillSource, DshV0TeamSource, DshV0ToolSource, DshV0UserSource } from "../v0/values.js";
import type { Natural, NonEmptyText } from "../../common/v1/scalars.js";

export interface DshV0LateUsage {
  inputTokens: Natural;
  outputTokens: Natural;
  cacheReadTokens?: Natural;
  cacheWriteTokens?: Natural;
  reasoningTokens?: Natural;
  totalTokens?: Natural;
}

export interface DshV0LateRelaySource {
  kind: "coordinator" | "subagent-report" | "agent-message";
  form: "relay";
  senderSessionId: string;
}

export interface DshV0LateWebhookSource {
  kind: "webhook";
  form: "notice";
  summary: string;
  provider: string;
  source: string;
  deliveryId: string;
  ruleId: string;
}

export type DshV0LateSource =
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
  | DshV0ReferenceSource
  | DshV0LateWebhookSource;

export interface DshV0LateUserMessage {
  id: NonEmptyText;
  role: "user";
  content: DshV0Block[];
  source: DshV0LateSource;
}

export type DshV0LateChunk =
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

export type DshV0LateSubagentDescriptor3 =
  | {
      mode: "one-shot";
      version: 3;
      provider: string;
      label?: string;
    }
  | {
      mode: "continuable";
      version: 3;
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

export type DshV0LateCitedSeqs = Natural | Natural[];
