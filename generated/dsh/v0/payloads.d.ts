// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0AssistantMessage, DshV0Block, DshV0Chunk, DshV0Failure, DshV0Goal, DshV0IsoInstant, DshV0RequestConfig, DshV0Route, DshV0Schedule, DshV0Task, DshV0Teammate, DshV0TextBlock, DshV0ToolDefinition, DshV0ToolError, DshV0ToolMessage, DshV0TurnOutcome, DshV0Usage, DshV0UserMessage } from "./values.js";
import type { Natural, NonEmptyText, Positive, SafeInteger } from "../../common/v1/scalars.js";

/**
 * A request that gave a message.
 */
export interface DshV0AssistantReply {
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
  usage?: DshV0Usage;
  /**
   * A cancel cut the reply short. Absent when it arrived whole.
   */
  interrupted?: true;
}

/**
 * A call is answered. One that replaces an earlier result is no second execution.
 */
export interface DshV0ToolResult {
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
  message: DshV0ToolMessage;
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
 * Names a step: one reply of the model, with the calls that it makes.
 */
export interface DshV0Step {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * The step, counted from 1 in each turn.
   */
  step: Positive;
}

/**
 * Names a turn.
 */
export interface DshV0Turn {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
}

/**
 * A piece of the stream of the open step's request.
 */
export interface DshV0AssistantChunk {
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
  chunk: DshV0Chunk;
}

/**
 * A call starts to run.
 */
export interface DshV0ToolCall {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * The step, counted from 1 in each turn.
   */
  step: Positive;
  /**
   * The call's id. It can recur in a later step.
   */
  callId: NonEmptyText;
  /**
   * The tool's name.
   */
  name: NonEmptyText;
  /**
   * The arguments as the model wrote them, which need not be valid JSON.
   */
  arguments: string;
}

/**
 * A turn ends.
 */
export interface DshV0TurnEnd {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * How it ended.
   */
  reason: DshV0TurnOutcome;
}

/**
 * What is sent with each request from here on.
 */
export interface DshV0RequestHeader {
  /**
   * Why a header is logged here.
   */
  reason: "initial" | "resume" | "change";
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
 * The model in use from here on.
 */
export interface DshV0RequestContext {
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
}

/**
 * The to-do list is replaced.
 */
export interface DshV0TodoWrite {
  /**
   * The whole list.
   */
  todos: {
    /**
     * What is to be done.
     */
    content: string;
    /**
     * Its present state.
     */
    status: "pending" | "in_progress" | "completed";
  }[];
}

/**
 * Marks where a log was opened again, or where a fork's copy of its parent ends.
 */
export interface DshV0EndSeed {
  [k: string]: never;
}

/**
 * A queue of waiting messages is edited, as by an array splice.
 */
export interface DshV0InboxSplice {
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
  inserted: DshV0UserMessage[];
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
 * An agent preset is chosen.
 */
export interface DshV0AgentPreset {
  /**
   * The name of the agent preset.
   */
  agentPreset: string;
}

/**
 * A permission preset is chosen.
 */
export interface DshV0PermissionPreset {
  /**
   * The preset's name. The set is open.
   */
  preset: NonEmptyText;
  /**
   * How the preset was arrived at. Only DSH 0.1.1-rc.1 writes it. Absent in other releases.
   */
  origin?: "default" | "selection" | "inferred";
}

/**
 * The sandbox is set.
 */
export interface DshV0SandboxMode {
  /**
   * What tools may do to files.
   */
  mode: "read-only" | "workspace-write" | "danger-full-access";
  /**
   * The parent set it for a subagent. Absent when the session set it itself.
   */
  source?: "delegation";
}

/**
 * Whether DSH may ask for approval is set.
 */
export interface DshV0ApprovalPolicy {
  /**
   * Whether a person may be asked.
   */
  policy: "ask" | "never";
  /**
   * The parent set it for a subagent. Absent when the session set it itself.
   */
  source?: "delegation";
}

/**
 * A person is asked to approve a call.
 */
export interface DshV0ApprovalAsked {
  /**
   * Its id.
   */
  id: string;
  /**
   * The tool's name.
   */
  toolName: string;
  /**
   * The call's id. It can recur in a later step. Absent when no call is concerned.
   */
  callId?: string;
  /**
   * Why approval is needed. Absent when no reason was given.
   */
  reason?: string;
}

/**
 * A request for approval is settled.
 */
export interface DshV0ApprovalDecided {
  /**
   * Its id.
   */
  id: string;
  /**
   * How it came out.
   */
  outcome: "allowed-once" | "rejected" | "cancelled" | "unavailable";
}

/**
 * A person runs a slash command.
 */
export interface DshV0CommandRun {
  /**
   * Joins a command to its end.
   */
  commandId: NonEmptyText;
  /**
   * Its name.
   */
  name: string;
  /**
   * Where it came from.
   */
  source: {
    /**
     * Selects the shape.
     */
    kind: "user";
  };
  /**
   * What followed the name. Absent when it was not recorded.
   */
  args?: string;
}

/**
 * A slash command ends.
 */
export interface DshV0CommandDone {
  /**
   * Joins a command to its end.
   */
  commandId: NonEmptyText;
  /**
   * Whether it succeeded.
   */
  kind: "success" | "error";
  /**
   * What it answered. Absent when it said nothing.
   */
  text?: string;
  /**
   * The event that holds its effect. Absent when there is none.
   */
  sourceEventSeq?: Natural;
}

/**
 * A compaction begins.
 */
export interface DshV0CompactionStart {
  /**
   * Joins the events of one compaction.
   */
  compactionId: NonEmptyText;
  /**
   * The open turn. Null between turns.
   */
  turn: Natural | null;
  /**
   * The slash command that asked for it. Absent when DSH started it itself.
   */
  sourceCommandId?: string;
}

/**
 * A compaction ends.
 */
export interface DshV0CompactionEnd {
  /**
   * Joins the events of one compaction.
   */
  compactionId: NonEmptyText;
  /**
   * The open turn. Null between turns.
   */
  turn: Natural | null;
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
 * A tool result is about to be replaced by a shorter one.
 */
export interface DshV0CompactionPrune {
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
}

/**
 * A model summarizes a stretch of the surface.
 */
export type DshV0CompactionSummary =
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
      usage?: DshV0Usage;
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
      usage?: DshV0Usage;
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
 * A failed request is to be tried again.
 */
export type DshV0Retry =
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
      failure: DshV0Failure;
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
      failure: DshV0Failure;
    };

/**
 * The wait before a retry is over.
 */
export interface DshV0RetryStarted {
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
   * Which retry this is, counted from 1.
   */
  retry: Positive;
}

/**
 * The session gets a title.
 */
export interface DshV0Title {
  /**
   * The title.
   */
  title: string;
  /**
   * The prompts that the title is drawn from.
   */
  messageSeqs: Natural[];
  /**
   * Where it came from.
   */
  source:
    | {
        /**
         * Selects the shape.
         */
        kind: "fallback" | "user";
      }
    | {
        /**
         * Selects the shape.
         */
        kind: "provider";
        /**
         * The plugin that makes the title.
         */
        provider: string;
        /**
         * The model that wrote the title. Absent when none is named.
         */
        model?: DshV0Route;
      };
}

/**
 * A model is asked for a title. The usage of this request is not logged.
 */
export interface DshV0TitleRequest {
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
  messages: DshV0UserMessage[];
  /**
   * The limit on output tokens.
   */
  maxTokens: Positive;
}

/**
 * Says, in a subagent's own log, how it was started.
 */
export type DshV0SubagentDescriptor =
  | {
      /**
       * Whether the subagent can be given more work after its first task.
       */
      mode: "one-shot";
      /**
       * The version of this payload.
       */
      version: 2;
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
      version: 2;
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
 * A code-mode program calls a tool.
 */
export interface DshV0DispatchStart {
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
}

/**
 * A call that a code-mode program made is answered.
 */
export interface DshV0Dispatch {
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
  content: DshV0Block[];
}

/**
 * Plan mode is switched.
 */
export interface DshV0PlanMode {
  /**
   * Whether it is on from here.
   */
  active: boolean;
}

/**
 * A person gives feedback on the session.
 */
export interface DshV0Feedback {
  /**
   * What the person wrote.
   */
  text: string;
}

/**
 * A hook starts.
 */
export interface DshV0HookInvoked {
  /**
   * The turn, counted from 1 through the whole log.
   */
  turn: Positive;
  /**
   * The moment at which the hook runs.
   */
  point: string;
  /**
   * Whose hook protocol it speaks.
   */
  dialect: "claude-code" | "codex";
  /**
   * Joins a hook to its result.
   */
  handlerId: string;
  /**
   * The pattern that selected it. Absent when it has none.
   */
  matcher?: string;
}

/**
 * A hook ends.
 */
export interface DshV0HookResult {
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
 * The goal is changed or cleared.
 */
export type DshV0GoalChange =
  | {
      /**
       * What is done.
       */
      operation: "clear";
      /**
       * Repeats the event type.
       */
      kind: "goal/change";
      /**
       * The version of this payload.
       */
      version: 1;
      /**
       * The goal that is cleared.
       */
      cleared: {
        /**
         * Its id.
         */
        id: string;
        /**
         * Counts from 1, and rises by 1 with each change.
         */
        revision: Positive;
      };
      /**
       * When, in epoch milliseconds.
       */
      clearedAt: Natural;
    }
  | {
      /**
       * What is done.
       */
      operation: "create" | "edit" | "pause" | "resume" | "complete" | "block";
      /**
       * Repeats the event type.
       */
      kind: "goal/change";
      /**
       * The version of this payload.
       */
      version: 1;
      /**
       * The goal after the change.
       */
      goal: DshV0Goal;
      /**
       * How many rounds have begun.
       */
      roundsStarted: Natural;
      /**
       * When it was made, in epoch milliseconds.
       */
      createdAt: Natural;
      /**
       * When it last changed, in epoch milliseconds.
       */
      updatedAt: Natural;
    };

/**
 * A schedule is made, deleted or acted on.
 */
export type DshV0ScheduleChange =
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
      schedule: DshV0Schedule;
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
      acceptedAt?: DshV0IsoInstant;
    };

/**
 * A workflow starts.
 */
export interface DshV0WorkflowStart {
  /**
   * Joins the events of one workflow.
   */
  runId: string;
  /**
   * Its name.
   */
  name: string;
}

/**
 * A workflow starts a subagent.
 */
export interface DshV0WorkflowAgentStart {
  /**
   * Joins the events of one workflow.
   */
  runId: string;
  /**
   * The subagent's number in the workflow, from 1.
   */
  seq: Positive;
  /**
   * A name for display.
   */
  label: string;
  /**
   * The subagent's session id.
   */
  childId: string;
  /**
   * The phase of the workflow. Absent when none is named.
   */
  phase?: string;
}

/**
 * A workflow's subagent ends.
 */
export interface DshV0WorkflowAgentEnd {
  /**
   * Joins the events of one workflow.
   */
  runId: string;
  /**
   * The subagent's number in the workflow, from 1.
   */
  seq: Positive;
  /**
   * How it came out.
   */
  outcome: "completed" | "failed" | "cancelled";
}

/**
 * A workflow ends.
 */
export interface DshV0WorkflowEnd {
  /**
   * Joins the events of one workflow.
   */
  runId: string;
  /**
   * Why it stopped.
   */
  stopReason: "completed" | "cancelled" | "error";
}

/**
 * A web search is sent through a model.
 */
export interface DshV0SearchRequest {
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
  };
}

/**
 * A teammate is added, or changes phase.
 */
export interface DshV0TeamMember {
  /**
   * The version of this payload.
   */
  version: 1;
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
export interface DshV0TeamTask {
  /**
   * The version of this payload.
   */
  version: 1;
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
export interface DshV0TeamMessageQueued {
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
    content: DshV0Block[];
    /**
     * Whether the message wakes its recipient.
     */
    delivery: "quiet" | "wakeup";
  };
}

/**
 * A queued message reaches its teammate.
 */
export interface DshV0TeamMessageDelivered {
  /**
   * The version of this payload.
   */
  version: 1;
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
