// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0AgentPreset, DshV0ApprovalAsked, DshV0ApprovalDecided, DshV0ApprovalPolicy, DshV0CommandDone, DshV0CommandRun, DshV0CompactionEnd, DshV0CompactionPrune, DshV0CompactionStart, DshV0DispatchStart, DshV0Feedback, DshV0GoalChange, DshV0HookInvoked, DshV0HookResult, DshV0PlanMode, DshV0RequestContext, DshV0Retry, DshV0RetryStarted, DshV0SandboxMode, DshV0ScheduleChange, DshV0SearchRequest, DshV0Step, DshV0Title, DshV0TodoWrite, DshV0ToolCall, DshV0Turn, DshV0TurnEnd, DshV0WorkflowAgentEnd, DshV0WorkflowAgentStart, DshV0WorkflowEnd, DshV0WorkflowStart } from "../v0/payloads.js";
import type { DshV0LateCitedSeqs, DshV0LateSubagentDescriptor3 } from "../v0-late/values.js";
import type { DshV0LateModelPolicy, DshV0LateModelSelection, DshV0LateRequestHeader } from "../v0-late/payloads.js";
import type { DshV0SurfaceOp } from "../v0/values.js";
import type { DshV2AssistantAttempt, DshV2AssistantReply, DshV2CompactionSummary, DshV2Delivery, DshV2Dispatch, DshV2EndSeed, DshV2InboxSplice, DshV2PermissionPreset, DshV2RatingDelete, DshV2RatingPut, DshV2TeamMember, DshV2TeamMessageDelivered, DshV2TeamMessageQueued, DshV2TeamTask, DshV2TitleRequest, DshV2ToolResult } from "./payloads.js";
import type { DshV2UserMessage } from "./values.js";
import type { Natural, SafeInteger } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * One event of DSH format 2.
 */
export type DshV2Event =
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "user/message";
      seq: Natural;
      time: SafeInteger;
      data: DshV2UserMessage;
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "assistant/message";
      seq: Natural;
      time: SafeInteger;
      data: DshV2AssistantReply;
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "tool/result";
      seq: Natural;
      time: SafeInteger;
      data: DshV2ToolResult;
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "assistant/attempt";
      seq: Natural;
      time: SafeInteger;
      data: DshV2AssistantAttempt;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "step/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Step;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "step/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Step;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "tool/call";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ToolCall;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "turn/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Turn;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "turn/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TurnEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "request/header";
      seq: Natural;
      time: SafeInteger;
      data: DshV0LateRequestHeader;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "request/context";
      seq: Natural;
      time: SafeInteger;
      data: DshV0RequestContext;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "todo/write";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TodoWrite;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "session/end-seed";
      seq: Natural;
      time: SafeInteger;
      data: DshV2EndSeed;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "agent/inbox/spliced";
      seq: Natural;
      time: SafeInteger;
      data: DshV2InboxSplice;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "agent-preset/selected";
      seq: Natural;
      time: SafeInteger;
      data: DshV0AgentPreset;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "permission/preset";
      seq: Natural;
      time: SafeInteger;
      data: DshV2PermissionPreset;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "sandbox/mode";
      seq: Natural;
      time: SafeInteger;
      data: DshV0SandboxMode;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "approval/policy";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalPolicy;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "approval/asked";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalAsked;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "approval/decided";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalDecided;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "command/run";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CommandRun;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "command/done";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CommandDone;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "compaction/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionStart;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "compaction/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "compaction/prune";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionPrune;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "compaction/summary";
      seq: Natural;
      time: SafeInteger;
      data: DshV2CompactionSummary;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "llm/retry";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Retry;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "llm/retry-started";
      seq: Natural;
      time: SafeInteger;
      data: DshV0RetryStarted;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "session/title";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Title;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "session/title-llm-request";
      seq: Natural;
      time: SafeInteger;
      data: DshV2TitleRequest;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "subagent/descriptor";
      seq: Natural;
      time: SafeInteger;
      data: DshV0LateSubagentDescriptor3;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "tool/code-dispatch-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0DispatchStart;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "tool/code-dispatch";
      seq: Natural;
      time: SafeInteger;
      data: DshV2Dispatch;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "plan/mode";
      seq: Natural;
      time: SafeInteger;
      data: DshV0PlanMode;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "feedback/record";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Feedback;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "hook/invoked";
      seq: Natural;
      time: SafeInteger;
      data: DshV0HookInvoked;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "hook/result";
      seq: Natural;
      time: SafeInteger;
      data: DshV0HookResult;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "goal/change";
      seq: Natural;
      time: SafeInteger;
      data: DshV0GoalChange;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "schedule/change";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ScheduleChange;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "tool-workflow/run-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowStart;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "tool-workflow/agent-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowAgentStart;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "tool-workflow/agent-end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowAgentEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "tool-workflow/run-end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "web/deepseek-search-llm-request";
      seq: Natural;
      time: SafeInteger;
      data: DshV0SearchRequest;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "team/member";
      seq: Natural;
      time: SafeInteger;
      data: DshV2TeamMember;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "team/task";
      seq: Natural;
      time: SafeInteger;
      data: DshV2TeamTask;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "team/message/queued";
      seq: Natural;
      time: SafeInteger;
      data: DshV2TeamMessageQueued;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "team/message/delivered";
      seq: Natural;
      time: SafeInteger;
      data: DshV2TeamMessageDelivered;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "model/selection";
      seq: Natural;
      time: SafeInteger;
      data: DshV0LateModelSelection;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "subagent/model-selection-policy";
      seq: Natural;
      time: SafeInteger;
      data: DshV0LateModelPolicy;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "session-log-deepseek/delivery-accepted";
      seq: Natural;
      time: SafeInteger;
      data: DshV2Delivery;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "feedback/message-put";
      seq: Natural;
      time: SafeInteger;
      data: DshV2RatingPut;
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
       */
      type: "feedback/message-delete";
      seq: Natural;
      time: SafeInteger;
      data: DshV2RatingDelete;
      ignorable?: true;
    };

export declare const isDshV2Event: Validator<DshV2Event>;
