// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0AssistantMessage, DshV0Block, DshV0RequestConfig, DshV0Route, DshV0ToolDefinition } from "../v0/values.js";
import type { DshV0LateChunk, DshV0LateSubagentDescriptor3, DshV0LateUsage, DshV0LateUserMessage } from "./values.js";
import type { DshV0SubagentDescriptor } from "../v0/payloads.js";
import type { Natural, NonEmptyText, Positive } from "../../common/v1/scalars.js";

/**
 * A request that gave a message.
 */
export interface DshV0LateAssistantReply {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * The step, counted from 1 in each turn.
   */
  step: Positive;
  /**
   * The message.
   */
  message: DshV0AssistantMessage;
  /**
   * The tokens of the request. Absent when the provider sent none, which is not zero.
   */
  usage?: DshV0LateUsage;
  /**
   * A cancel cut the reply short. Absent when it arrived whole.
   */
  interrupted?: true;
}

/**
 * A piece of the stream of the open step's request.
 */
export interface DshV0LateAssistantChunk {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * The step, counted from 1 in each turn.
   */
  step: Positive;
  /**
   * The chunk.
   */
  chunk: DshV0LateChunk;
}

/**
 * What is sent with each request from here on.
 */
export interface DshV0LateRequestHeader {
  /**
   * Why a header is logged here.
   */
  reason: "initial" | "resume" | "change" | "series";
  /**
   * A new series of requests starts here. Absent when the series goes on.
   */
  startsSeries?: true;
  /**
   * The settings, and what else each request carries.
   */
  header: {
    /**
     * The settings.
     */
    config: DshV0RequestConfig;
    /**
     * Which settings are the provider adapter's defaults. Absent when none are.
     */
    adapterDefaults?: {
      /**
       * This setting is the adapter's default. Absent when it is not.
       */
      reasoningEffort?: true;
      /**
       * This setting is the adapter's default. Absent when it is not.
       */
      maxTokens?: true;
    };
    /**
     * The system prompt. Absent when there is none.
     */
    system?: string;
    /**
     * The tools on offer. Absent when there are none.
     */
    tools?: DshV0ToolDefinition[];
  };
}

/**
 * A queue of waiting messages is edited, as by an array splice.
 */
export interface DshV0LateInboxSplice {
  /**
   * Which queue.
   */
  target: "next-turn" | "next-step";
  /**
   * The position of the edit.
   */
  start: Natural;
  /**
   * The messages that are put in.
   */
  inserted: DshV0LateUserMessage[];
  /**
   * How many are taken out. Absent when none are.
   */
  removedCount?: Natural;
  /**
   * Those taken out were discarded. Absent when they were not.
   */
  outcome?: "canceled";
}

/**
 * A model summarizes a stretch of the surface.
 */
export type DshV0LateCompactionSummary =
  | {
      /**
       * Joins the events of one compaction.
       */
      compactionId: NonEmptyText;
      /**
       * The first and last of `shadowedSeqs`.
       */
      shadowedRange: {
        /**
         * The seq of the first message in the stretch.
         */
        start: Natural;
        /**
         * The seq of the last message in the stretch.
         */
        end: Natural;
      };
      /**
       * The stretch of the surface that is replaced, in order.
       */
      shadowedSeqs: Natural[];
      /**
       * About how many tokens that stretch had.
       */
      shadowedTokenCount: Natural;
      /**
       * The provider, by DSH's name for it.
       */
      provider: NonEmptyText;
      /**
       * The model, by the provider's name for it.
       */
      model: NonEmptyText;
      /**
       * The summary.
       */
      summary: DshV0Block[];
      /**
       * The slash command that asked for it. Absent when DSH started it itself.
       */
      sourceCommandId?: string;
      /**
       * The limit on output tokens. Absent when that is left to the default.
       */
      maxTokens?: Positive;
      /**
       * The tokens of the request. Absent when the provider sent none, which is not zero.
       */
      usage?: DshV0LateUsage;
      /**
       * All that the model answered. Absent when it was not kept.
       */
      rawOutput?: DshV0Block[];
    }
  | {
      /**
       * Joins the events of one compaction.
       */
      compactionId: NonEmptyText;
      /**
       * The first and last of `shadowedSeqs`.
       */
      shadowedRange: {
        /**
         * The seq of the first message in the stretch.
         */
        start: Natural;
        /**
         * The seq of the last message in the stretch.
         */
        end: Natural;
      };
      /**
       * The stretch of the surface that is replaced, in order.
       */
      shadowedSeqs: Natural[];
      /**
       * About how many tokens that stretch had.
       */
      shadowedTokenCount: Natural;
      /**
       * The provider, by DSH's name for it.
       */
      provider: NonEmptyText;
      /**
       * The model, by the provider's name for it.
       */
      model: NonEmptyText;
      /**
       * The summary.
       */
      summary: DshV0Block[];
      /**
       * The slash command that asked for it. Absent when DSH started it itself.
       */
      sourceCommandId?: string;
      /**
       * The limit on output tokens. Absent when that is left to the default.
       */
      maxTokens?: Positive;
      /**
       * The tokens of the request. Absent when the provider sent none, which is not zero.
       */
      usage?: DshV0LateUsage;
      /**
       * All that the model answered. Absent when it was not kept.
       */
      rawOutput: DshV0Block[];
      /**
       * The summary came from one request, whose answer is in `rawOutput`. Absent when it was made another way.
       */
      llmStreamCall?: true;
    };

/**
 * A model is asked for a title. The usage of this request is not logged.
 */
export interface DshV0LateTitleRequest {
  /**
   * The plugin that makes the title.
   */
  titleProvider: string;
  /**
   * The prompts that the title is drawn from.
   */
  messageSeqs: Natural[];
  /**
   * The model that is asked.
   */
  route: DshV0Route;
  /**
   * The system prompt.
   */
  system: string;
  /**
   * The messages of the request.
   */
  messages: DshV0LateUserMessage[];
  /**
   * The limit on output tokens.
   */
  maxTokens: Positive;
}

/**
 * Says, in a subagent's own log, how it was started.
 */
export type DshV0LateSubagentDescriptor = DshV0SubagentDescriptor | DshV0LateSubagentDescriptor3;

/**
 * A model is chosen.
 */
export interface DshV0LateModelSelection {
  /**
   * The provider, by DSH's name for it.
   */
  provider: NonEmptyText;
  /**
   * The model, by the provider's name for it.
   */
  model: NonEmptyText;
  /**
   * How hard the model is to think. Absent when that is left to the default.
   */
  reasoningEffort?: string;
}

/**
 * Limits the models that subagents may use.
 */
export interface DshV0LateModelPolicy {
  /**
   * The models, each once.
   */
  allowedModels: DshV0Route[];
}

/**
 * A remote store has accepted part of a log.
 */
export interface DshV0LateDelivery {
  /**
   * The session's id.
   */
  sessionId: string;
  /**
   * The last seq that was accepted.
   */
  throughSeq: Natural;
}
