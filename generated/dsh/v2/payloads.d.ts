// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0LateUsage } from "../v0-late/values.js";
import type { DshV0Route, DshV0Task, DshV0Teammate, DshV0ToolError } from "../v0/values.js";
import type { DshV2AssistantMessage, DshV2Block, DshV2StreamRecord, DshV2ToolMessage, DshV2UserMessage } from "./values.js";
import type { Natural, NonEmptyText, Positive } from "../../common/v1/scalars.js";

/**
 * A request that gave a message.
 */
export interface DshV2AssistantReply {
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
  message: DshV2AssistantMessage;
  /**
   * Everything that the provider streamed. Usage is repeated here.
   */
  stream: DshV2StreamRecord[];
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
export interface DshV2ToolResult {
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
  message: DshV2ToolMessage;
  /**
   * Why it failed. Absent when it did not, or gave no cause.
   */
  error?: DshV0ToolError;
  /**
   * The tool's own data for display, such as file lines and diffs. Absent when it has none.
   */
  meta?: unknown;
}

/**
 * A request that gave no message.
 */
export interface DshV2AssistantAttempt {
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
  stream: DshV2StreamRecord[];
}

/**
 * Marks where a log was opened again, or where a fork's copy of its parent ends.
 */
export interface DshV2EndSeed {
  /**
   * The events before this one are copies of the parent's. Absent when the log was only opened again.
   */
  inherited?: true;
}

/**
 * A queue of waiting messages is edited, as by an array splice.
 */
export interface DshV2InboxSplice {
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
  inserted: DshV2UserMessage[];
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
 * A permission preset is chosen.
 */
export interface DshV2PermissionPreset {
  /**
   * The preset's name. The set is open.
   */
  preset: NonEmptyText;
}

/**
 * A model summarizes a stretch of the surface.
 */
export type DshV2CompactionSummary =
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
      summary: DshV2Block[];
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
      rawOutput?: DshV2Block[];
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
      summary: DshV2Block[];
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
      rawOutput: DshV2Block[];
      /**
       * The summary came from one request, whose answer is in `rawOutput`. Absent when it was made another way.
       */
      llmStreamCall?: true;
    };

/**
 * A model is asked for a title. The usage of this request is not logged.
 */
export interface DshV2TitleRequest {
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
  messages: DshV2UserMessage[];
  /**
   * The limit on output tokens.
   */
  maxTokens: Positive;
}

/**
 * A call that a code-mode program made is answered.
 */
export interface DshV2Dispatch {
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
  content: DshV2Block[];
}

/**
 * A teammate is added, or changes phase.
 */
export interface DshV2TeamMember {
  /**
   * The version of this payload.
   */
  version: 1 | 2;
  /**
   * The id of the session that leads the team.
   */
  teamId: string;
  /**
   * The teammate as it now is.
   */
  member: DshV0Teammate;
}

/**
 * A team's task is made or revised.
 */
export interface DshV2TeamTask {
  /**
   * The version of this payload.
   */
  version: 1 | 2;
  /**
   * The id of the session that leads the team.
   */
  teamId: string;
  /**
   * The task as it now is.
   */
  task: DshV0Task;
}

/**
 * A message to a teammate is queued.
 */
export type DshV2TeamMessageQueued =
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
        content: DshV2Block[];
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
        content: DshV2Block[];
      };
    };

/**
 * A queued message reaches its teammate.
 */
export interface DshV2TeamMessageDelivered {
  /**
   * The version of this payload.
   */
  version: 1 | 2;
  /**
   * The id of the session that leads the team.
   */
  teamId: string;
  /**
   * The message's id.
   */
  messageId: string;
  /**
   * The recipient's session id.
   */
  targetId: string;
}

/**
 * A remote store has accepted part of a log.
 */
export interface DshV2Delivery {
  /**
   * The session's id.
   */
  sessionId: string;
  /**
   * The last seq that was accepted.
   */
  throughSeq: Natural;
  /**
   * The format that this seq is counted in. Absent for format 0.
   */
  sessionFormatVersion?: Natural;
}

/**
 * A person rates a message.
 */
export interface DshV2RatingPut {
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
  };
}

/**
 * A rating is withdrawn.
 */
export interface DshV2RatingDelete {
  /**
   * The session's id.
   */
  sessionId: string;
  /**
   * The message's id.
   */
  messageId: string;
}
