// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0LateUsage } from "../v0-late/values.js";
import type { DshV0RequestConfig, DshV0Route, DshV0TextBlock } from "../v0/values.js";
import type { DshV3ToolError } from "../v3/values.js";
import type { DshV4AssistantMessage, DshV4Block, DshV4ChildName, DshV4DeveloperMessage, DshV4FailedToolMessage, DshV4Failure, DshV4Schedule, DshV4StreamRecord, DshV4SystemMessage, DshV4Task, DshV4ToolDefinition, DshV4ToolMessage, DshV4TurnOutcome, DshV4UserMessage } from "./values.js";
import type { Natural, NonEmptyText, Positive, SafeInteger } from "../../common/v1/scalars.js";

/**
 * A request that gave a message.
 */
export interface DshV4AssistantReply {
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
  message: DshV4AssistantMessage;
  /**
   * Everything that the provider streamed. Usage is repeated here.
   */
  stream: DshV4StreamRecord[];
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
export type DshV4ToolResult =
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
      message: DshV4ToolMessage;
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
      message: DshV4FailedToolMessage;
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
export interface DshV4SystemPrompt {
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
  message: DshV4SystemMessage;
}

/**
 * A developer message enters the surface.
 */
export interface DshV4DeveloperNote {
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
  message: DshV4DeveloperMessage;
  /**
   * The `request/header` that defines the added tools. Absent exactly when none is added.
   */
  headerSeq?: Natural;
}

/**
 * A request that gave no message.
 */
export interface DshV4AssistantAttempt {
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
  stream: DshV4StreamRecord[];
}

/**
 * A turn ends.
 */
export interface DshV4TurnEnd {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * How it ended.
   */
  reason: DshV4TurnOutcome;
}

/**
 * What is sent with each request from here on.
 */
export interface DshV4RequestHeader {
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
    tools?: DshV4ToolDefinition[];
  };
}

/**
 * A queue of waiting messages is edited, as by an array splice.
 */
export interface DshV4InboxSplice {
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
  inserted: DshV4UserMessage[];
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
 * A compaction begins.
 */
export interface DshV4CompactionStart {
  /**
   * Joins the events of one compaction.
   */
  compactionId: NonEmptyText;
  /**
   * The open turn. Null between turns.
   */
  turn: Positive | null;
  /**
   * The slash command that asked for it. Absent when DSH started it itself.
   */
  sourceCommandId?: string;
}

/**
 * A compaction ends.
 */
export interface DshV4CompactionEnd {
  /**
   * Joins the events of one compaction.
   */
  compactionId: NonEmptyText;
  /**
   * The open turn. Null between turns.
   */
  turn: Positive | null;
  /**
   * The slash command that asked for it. Absent when DSH started it itself.
   */
  sourceCommandId?: string;
  /**
   * Why it failed. Absent when it did not, or gave no cause.
   */
  error?: string;
}

/**
 * A model summarizes a stretch of the surface.
 */
export type DshV4CompactionSummary =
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
      summary: DshV4Block[];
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
      rawOutput?: DshV4Block[];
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
      summary: DshV4Block[];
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
      rawOutput: DshV4Block[];
      /**
       * The summary came from one request, whose answer is in `rawOutput`. Absent when it was made another way.
       */
      llmStreamCall?: true;
    };

/**
 * A failed request is to be tried again.
 */
export type DshV4Retry =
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
      failure: DshV4Failure;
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
      failure: DshV4Failure;
    };

/**
 * A model is asked for a title. The usage of this request is not logged.
 */
export interface DshV4TitleRequest {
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
  messages: DshV4UserMessage[];
  /**
   * The limit on output tokens.
   */
  maxTokens: Positive;
  /**
   * How hard the model is to think. Absent when that is left to the default.
   */
  reasoningEffort?: string;
}

/**
 * Says, in a subagent's own log, how it was started.
 */
export type DshV4SubagentDescriptor =
  | {
      /**
       * Whether the subagent can be given more work after its first task.
       */
      mode: "one-shot";
      /**
       * The version of this payload.
       */
      version: Natural;
      /**
       * What starts the subagent, such as `spawn` or `fork`.
       */
      provider: string;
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
      version: Natural;
      /**
       * What starts the subagent, such as `spawn` or `fork`.
       */
      provider: string;
      /**
       * A name for display.
       */
      label: string;
      /**
       * The subagent's provider. Absent when none was recorded.
       */
      agentProvider?: string;
      /**
       * The subagent's model. Absent when none was recorded.
       */
      agentModel?: string;
      /**
       * The subagent's reasoning effort. Absent when none was recorded.
       */
      agentReasoningEffort?: string;
      /**
       * Instructions for its role. Absent when it has none.
       */
      persona?: string;
      /**
       * Limits its tools. Absent when they are not limited.
       */
      toolFilter?: {
        /**
         * The only tools that it may use. Absent when there is no such list.
         */
        allow?: string[];
        /**
         * The tools that it may not use. Absent when there is no such list.
         */
        deny?: string[];
      };
    };

/**
 * A call that a code-mode program made is answered.
 */
export interface DshV4Dispatch {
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
  content: DshV4Block[];
  /**
   * Why it failed. Absent when it did not, or gave no cause.
   */
  error?: DshV3ToolError;
  /**
   * The tool's own data for display, such as file lines and diffs. Absent when it has none.
   */
  meta?: unknown;
}

/**
 * A hook ends.
 */
export interface DshV4HookResult {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * The moment at which the hook runs.
   */
  point: string;
  /**
   * Joins a hook to its result.
   */
  handlerId: string;
  /**
   * What the hook decided.
   */
  decision: string;
  /**
   * How long it ran.
   */
  durationMs: number;
  /**
   * Its exit code. Absent when it had none.
   */
  exitCode?: SafeInteger;
  /**
   * Part of its standard error. Absent when it wrote none.
   */
  stderrSummary?: string;
}

/**
 * A schedule is made, deleted or acted on.
 */
export type DshV4ScheduleChange =
  | {
      /**
       * What is done.
       */
      operation: "create";
      /**
       * The version of this payload.
       */
      version: 1;
      /**
       * The new schedule.
       */
      schedule: DshV4Schedule;
    }
  | {
      /**
       * What is done.
       */
      operation: "delete";
      /**
       * The version of this payload.
       */
      version: 1;
      /**
       * Its id.
       */
      id: string;
    }
  | {
      /**
       * What is done.
       */
      operation: "dispatch";
      /**
       * The version of this payload.
       */
      version: 1;
      /**
       * Its id.
       */
      id: string;
      /**
       * When the prompt was taken up. Absent when that was not recorded.
       */
      acceptedAt?: string;
    };

/**
 * A web search is sent through a model.
 */
export interface DshV4SearchRequest {
  /**
   * The address that the request goes to.
   */
  endpoint: string;
  /**
   * The version of that API.
   */
  apiVersion: string;
  /**
   * The request as it is sent.
   */
  body: {
    /**
     * The model, by the provider's name for it.
     */
    model: string;
    /**
     * The limit on output tokens.
     */
    max_tokens: Positive;
    /**
     * The messages of the request.
     */
    messages: {
      /**
       * Whose voice the model reads it as.
       */
      role: "user";
      /**
       * The blocks, in order.
       */
      content: DshV0TextBlock[];
    }[];
    /**
     * The tools on offer.
     */
    tools: {
      /**
       * Selects the shape.
       */
      type: "web_search_20250305";
      /**
       * Its name.
       */
      name: "web_search";
      /**
       * The limit on searches.
       */
      max_uses: Positive;
    }[];
    /**
     * Turns reasoning off. Absent when that is left to the default.
     */
    thinking?: {
      /**
       * Selects the shape.
       */
      type: "disabled";
    };
  };
}

/**
 * A team's task is made or revised.
 */
export interface DshV4TeamTask {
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
  task: DshV4Task;
}

/**
 * A message to a teammate is queued.
 */
export type DshV4TeamMessageQueued =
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
        content: DshV4Block[];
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
        content: DshV4Block[];
      };
    };

/**
 * Lists a subagent in its parent's log.
 */
export type DshV4SubagentCatalog =
  | {
      /**
       * Whether the subagent can be given more work after its first task.
       */
      mode: "one-shot";
      /**
       * The version of this payload.
       */
      version: 0 | 1;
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
      version: 0 | 1;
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
    }
  | {
      /**
       * Whether the subagent can be given more work after its first task.
       */
      mode: "unknown";
      /**
       * The version of this payload.
       */
      version: 1;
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
      mode: "external";
      /**
       * The version of this payload.
       */
      version: 2;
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
      version: 3;
      /**
       * The subagent's session id.
       */
      childId: string;
      /**
       * When the subagent was made, in epoch milliseconds.
       */
      childCreatedAt: Natural;
      /**
       * Its name.
       */
      name: DshV4ChildName;
      /**
       * A name for display.
       */
      label: string;
    }
  | {
      /**
       * Whether the subagent can be given more work after its first task.
       */
      mode: "external";
      /**
       * The version of this payload.
       */
      version: 3;
      /**
       * The subagent's session id.
       */
      childId: string;
      /**
       * When the subagent was made, in epoch milliseconds.
       */
      childCreatedAt: Natural;
      /**
       * Its name.
       */
      name: DshV4ChildName;
      /**
       * A name for display. Absent when none was given.
       */
      label?: string;
    };

/**
 * A job starts. A shell command is a job, in the foreground too.
 */
export interface DshV4JobRegistered {
  /**
   * Joins a job's start to its end.
   */
  jobId: string;
  /**
   * The id of the session that started the job, also in an inherited copy.
   */
  owner: string;
  /**
   * The kind of job, such as `bash`.
   */
  kind: string;
  /**
   * For a shell job, the command.
   */
  label: string;
  /**
   * When it started, in epoch milliseconds.
   */
  startedAt: Natural;
  /**
   * The call that started it. Absent when no call did.
   */
  toolCall?: {
    /**
     * The call's id. It can recur in a later step.
     */
    callId: string;
    /**
     * The id of the call that the model made.
     */
    rootCallId: string;
  };
}

/**
 * A job ends.
 */
export interface DshV4JobSettled {
  /**
   * Joins a job's start to its end.
   */
  jobId: string;
  /**
   * The id of the session that started the job, also in an inherited copy.
   */
  owner: string;
  /**
   * The kind of job, such as `bash`.
   */
  kind: string;
  /**
   * For a shell job, the command.
   */
  label: string;
  /**
   * When it started, in epoch milliseconds.
   */
  startedAt: Natural;
  /**
   * The call that started it. Absent when no call did.
   */
  toolCall?: {
    /**
     * The call's id. It can recur in a later step.
     */
    callId: string;
    /**
     * The id of the call that the model made.
     */
    rootCallId: string;
  };
  /**
   * When it ended, in epoch milliseconds.
   */
  finishedAt: Natural;
  /**
   * How it ended. `completed` says that it ran to its end, whatever its exit code.
   */
  status: "completed" | "failed" | "killed";
  /**
   * What ended it.
   */
  cause: "producer" | "kill" | "teardown";
  /**
   * Whether the job itself reported this end.
   */
  producerReported: boolean;
  /**
   * Such as `exit code: 1` or `signal: SIGTERM`. Absent when there is none.
   */
  detail?: string;
}

/**
 * The session moves to another directory. The header keeps the first.
 */
export interface DshV4DirectoryChange {
  /**
   * The new directory.
   */
  cwd: string;
}

/**
 * A person acts on a card.
 */
export interface DshV4CardDecision {
  /**
   * The card's id.
   */
  cardId: string;
  /**
   * What the person chose.
   */
  action: string;
  /**
   * Its present state.
   */
  phase: string;
  /**
   * What they entered. Absent when they entered nothing.
   */
  data?: {
    [k: string]: unknown;
  };
}

/**
 * Team mode is switched.
 */
export interface DshV4TeamMode {
  /**
   * Whether it is on from here.
   */
  enabled: boolean;
}
