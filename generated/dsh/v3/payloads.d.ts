// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0LateUsage } from "../v0-late/values.js";
import type { DshV0RequestConfig, DshV0Route, DshV0ToolDefinition } from "../v0/values.js";
import type { DshV3AssistantMessage, DshV3Block, DshV3FailedToolMessage, DshV3Failure, DshV3FeedbackCategory, DshV3StreamRecord, DshV3SystemMessage, DshV3ToolError, DshV3ToolMessage, DshV3TurnOutcome, DshV3UserMessage } from "./values.js";
import type { Natural, NonEmptyText, Positive } from "../../common/v1/scalars.js";

/**
 * A request that gave a message.
 */
export interface DshV3AssistantReply {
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
  message: DshV3AssistantMessage;
  /**
   * Everything that the provider streamed. Usage is repeated here.
   */
  stream: DshV3StreamRecord[];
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
 * A call is answered. One that replaces an earlier result is no second execution.
 */
export type DshV3ToolResult =
  | {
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
      message: DshV3ToolMessage;
      /**
       * The tool's own data for display, such as file lines and diffs. Absent when it has none.
       */
      meta?: unknown;
    }
  | {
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
      message: DshV3FailedToolMessage;
      /**
       * Why it failed.
       */
      error: DshV3ToolError;
      /**
       * The tool's own data for display, such as file lines and diffs. Absent when it has none.
       */
      meta?: unknown;
    };

/**
 * The system prompt enters the surface.
 */
export interface DshV3SystemPrompt {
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
  message: DshV3SystemMessage;
}

/**
 * A request that gave no message.
 */
export interface DshV3AssistantAttempt {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * The step, counted from 1 in each turn.
   */
  step: Positive;
  /**
   * Everything that the provider streamed. Usage is repeated here.
   */
  stream: DshV3StreamRecord[];
}

/**
 * A turn ends.
 */
export interface DshV3TurnEnd {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * How it ended.
   */
  reason: DshV3TurnOutcome;
}

/**
 * What is sent with each request from here on.
 */
export interface DshV3RequestHeader {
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
     * The tools on offer. Absent when there are none.
     */
    tools?: DshV0ToolDefinition[];
  };
}

/**
 * The model in use from here on.
 */
export interface DshV3RequestContext {
  /**
   * The provider, by DSH's name for it.
   */
  provider: NonEmptyText;
  /**
   * The model, by the provider's name for it.
   */
  model: NonEmptyText;
  /**
   * The model's limit on prompt tokens. Absent when it is not known.
   */
  contextWindow?: Positive;
  /**
   * The model takes changes to its system prompt as later messages. Absent when it does not.
   */
  systemPromptUpdate?: "in-history";
}

/**
 * A queue of waiting messages is edited, as by an array splice.
 */
export interface DshV3InboxSplice {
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
  inserted: DshV3UserMessage[];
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
export type DshV3CompactionSummary =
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
      summary: DshV3Block[];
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
      rawOutput?: DshV3Block[];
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
      summary: DshV3Block[];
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
      rawOutput: DshV3Block[];
      /**
       * The summary came from one request, whose answer is in `rawOutput`. Absent when it was made another way.
       */
      llmStreamCall?: true;
    };

/**
 * A failed request is to be tried again.
 */
export type DshV3Retry =
  | {
      /**
       * Whether the number of retries has a limit.
       */
      mode: "normal";
      /**
       * Joins the retries of one request.
       */
      retryId: NonEmptyText;
      /**
       * The turn, counted from 1 through the whole log.
       */
      turn: Positive;
      /**
       * The step, counted from 1 in each turn.
       */
      step: Positive;
      /**
       * The provider, by DSH's name for it.
       */
      provider: string;
      /**
       * Identifies the retry policy.
       */
      policyKey: string;
      /**
       * Which retry this is, counted from 1.
       */
      retry: Positive;
      /**
       * The wait before it.
       */
      delayMs: number;
      /**
       * What went wrong.
       */
      failure: DshV3Failure;
      /**
       * The limit, which `retry` does not pass. Absent exactly when the mode is `always`.
       */
      maxRetries: Positive;
    }
  | {
      /**
       * Whether the number of retries has a limit.
       */
      mode: "always";
      /**
       * Joins the retries of one request.
       */
      retryId: NonEmptyText;
      /**
       * The turn, counted from 1 through the whole log.
       */
      turn: Positive;
      /**
       * The step, counted from 1 in each turn.
       */
      step: Positive;
      /**
       * The provider, by DSH's name for it.
       */
      provider: string;
      /**
       * Identifies the retry policy.
       */
      policyKey: string;
      /**
       * Which retry this is, counted from 1.
       */
      retry: Positive;
      /**
       * The wait before it.
       */
      delayMs: number;
      /**
       * What went wrong.
       */
      failure: DshV3Failure;
    };

/**
 * A model is asked for a title. The usage of this request is not logged.
 */
export interface DshV3TitleRequest {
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
  messages: DshV3UserMessage[];
  /**
   * The limit on output tokens.
   */
  maxTokens: Positive;
}

/**
 * A call that a code-mode program made is answered.
 */
export interface DshV3Dispatch {
  /**
   * The id of the call that the model made.
   */
  rootCallId: NonEmptyText;
  /**
   * The id of the call that this one runs inside.
   */
  parentCallId: NonEmptyText;
  /**
   * The id of this call.
   */
  subCallId: NonEmptyText;
  /**
   * The tool's name.
   */
  name: string;
  /**
   * The arguments, as parsed JSON.
   */
  arguments: unknown;
  /**
   * Whether the tool itself failed.
   */
  isError: boolean;
  /**
   * The blocks, in order.
   */
  content: DshV3Block[];
  /**
   * Why it failed. Absent when it did not, or gave no cause.
   */
  error?: DshV3ToolError;
}

/**
 * A person gives feedback on the session.
 */
export interface DshV3Feedback {
  /**
   * What the person wrote. Absent when they wrote nothing.
   */
  text?: string;
  /**
   * What it is about. Absent when none was chosen.
   */
  category?: DshV3FeedbackCategory;
}

/**
 * A message to a teammate is queued.
 */
export type DshV3TeamMessageQueued =
  | {
      /**
       * The version of this payload.
       */
      version: 1;
      /**
       * The id of the session that leads the team.
       */
      teamId: string;
      /**
       * The message.
       */
      message: {
        /**
         * Its id.
         */
        id: string;
        /**
         * The sender's session id.
         */
        senderId: string;
        /**
         * The sender's name.
         */
        senderName: string;
        /**
         * The recipient's session id.
         */
        targetId: string;
        /**
         * The blocks, in order.
         */
        content: DshV3Block[];
        /**
         * Whether the message wakes its recipient.
         */
        delivery: "quiet" | "wakeup";
      };
    }
  | {
      /**
       * The version of this payload.
       */
      version: 2;
      /**
       * The id of the session that leads the team.
       */
      teamId: string;
      /**
       * The message.
       */
      message: {
        /**
         * Its id.
         */
        id: string;
        /**
         * The sender's session id.
         */
        senderId: string;
        /**
         * The sender's name.
         */
        senderName: string;
        /**
         * The recipient's session id.
         */
        targetId: string;
        /**
         * The blocks, in order.
         */
        content: DshV3Block[];
      };
    };

/**
 * A person rates a message.
 */
export interface DshV3RatingPut {
  /**
   * The session's id.
   */
  sessionId: string;
  /**
   * The rating as it now is.
   */
  item: {
    /**
     * The message's id.
     */
    messageId: string;
    /**
     * The verdict.
     */
    rating: "positive" | "negative";
    /**
     * Identifies this edit of the rating.
     */
    version: string;
    /**
     * When it was made, in epoch milliseconds.
     */
    createdAt: Natural;
    /**
     * When it last changed, in epoch milliseconds.
     */
    updatedAt: Natural;
    /**
     * What the person added. Absent when they added nothing.
     */
    note?: string;
    /**
     * What it is about. Absent when none was chosen.
     */
    category?: DshV3FeedbackCategory;
  };
}

/**
 * Files are presented as the outcome of the work.
 */
export interface DshV3Deliverables {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * The call's id. It can recur in a later step.
   */
  callId: string;
  /**
   * The files.
   */
  files: {
    /**
     * The file's path.
     */
    path: string;
    /**
     * What it is for. Absent when none was given.
     */
    description?: string;
  }[];
}

/**
 * Lists a subagent in its parent's log.
 */
export type DshV3SubagentCatalog =
  | {
      /**
       * Whether the subagent can be given more work after its first task.
       */
      mode: "one-shot";
      /**
       * The version of this payload.
       */
      version: 0;
      /**
       * The subagent's session id.
       */
      childId: string;
      /**
       * When the subagent was made, in epoch milliseconds.
       */
      childCreatedAt: Natural;
      /**
       * A name for display. Absent when none was given.
       */
      label?: string;
    }
  | {
      /**
       * Whether the subagent can be given more work after its first task.
       */
      mode: "continuable";
      /**
       * The version of this payload.
       */
      version: 0;
      /**
       * The subagent's session id.
       */
      childId: string;
      /**
       * When the subagent was made, in epoch milliseconds.
       */
      childCreatedAt: Natural;
      /**
       * A name for display.
       */
      label: string;
    };

/**
 * Images are taken out of later requests.
 */
export interface DshV3ImageOffload {
  /**
   * One entry for each message.
   */
  targets: {
    /**
     * The message that holds the images.
     */
    seq: Natural;
    /**
     * Which of its images, ascending.
     */
    imageIndexes: Natural[];
  }[];
}
