// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0AgentPreset, DshV0ApprovalAsked, DshV0ApprovalDecided, DshV0ApprovalPolicy, DshV0CommandDone, DshV0CommandRun, DshV0CompactionEnd, DshV0CompactionPrune, DshV0CompactionStart, DshV0DispatchStart, DshV0GoalChange, DshV0HookInvoked, DshV0HookResult, DshV0PlanMode, DshV0RetryStarted, DshV0SandboxMode, DshV0ScheduleChange, DshV0SearchRequest, DshV0Step, DshV0Title, DshV0TodoWrite, DshV0ToolCall, DshV0Turn, DshV0WorkflowAgentEnd, DshV0WorkflowAgentStart, DshV0WorkflowEnd, DshV0WorkflowStart } from "../v0/payloads.js";
import type { DshV0LateCitedSeqs, DshV0LateSubagentDescriptor3 } from "../v0-late/values.js";
import type { DshV0LateModelPolicy, DshV0LateModelSelection } from "../v0-late/payloads.js";
import type { DshV2Delivery, DshV2EndSeed, DshV2PermissionPreset, DshV2RatingDelete, DshV2TeamMember, DshV2TeamMessageDelivered, DshV2TeamTask } from "../v2/payloads.js";
import type { DshV3AssistantAttempt, DshV3AssistantReply, DshV3CompactionSummary, DshV3Deliverables, DshV3Dispatch, DshV3Feedback, DshV3ImageOffload, DshV3InboxSplice, DshV3RatingPut, DshV3RequestContext, DshV3RequestHeader, DshV3Retry, DshV3SubagentCatalog, DshV3SystemPrompt, DshV3TeamMessageQueued, DshV3TitleRequest, DshV3ToolResult, DshV3TurnEnd } from "./payloads.js";
import type { DshV3SurfaceOp, DshV3UserMessage } from "./values.js";
import type { Natural, SafeInteger } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * One event of DSH format 3.
 */
export type DshV3Event =
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "user/message";
      seq: Natural;
      time: SafeInteger;
      data: DshV3UserMessage;
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "assistant/message";
      seq: Natural;
      time: SafeInteger;
      data: DshV3AssistantReply;
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool/result";
      seq: Natural;
      time: SafeInteger;
      data: DshV3ToolResult;
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "system/message";
      seq: Natural;
      time: SafeInteger;
      data: DshV3SystemPrompt;
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "assistant/attempt";
      seq: Natural;
      time: SafeInteger;
      data: DshV3AssistantAttempt;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "step/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Step;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "step/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Step;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool/call";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ToolCall;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "turn/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Turn;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "turn/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV3TurnEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "request/header";
      seq: Natural;
      time: SafeInteger;
      data: DshV3RequestHeader;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "request/context";
      seq: Natural;
      time: SafeInteger;
      data: DshV3RequestContext;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "todo/write";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TodoWrite;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "session/end-seed";
      seq: Natural;
      time: SafeInteger;
      data: DshV2EndSeed;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "agent/inbox/spliced";
      seq: Natural;
      time: SafeInteger;
      data: DshV3InboxSplice;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "agent-preset/selected";
      seq: Natural;
      time: SafeInteger;
      data: DshV0AgentPreset;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "permission/preset";
      seq: Natural;
      time: SafeInteger;
      data: DshV2PermissionPreset;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "sandbox/mode";
      seq: Natural;
      time: SafeInteger;
      data: DshV0SandboxMode;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "approval/policy";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalPolicy;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "approval/asked";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalAsked;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "approval/decided";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalDecided;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "command/run";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CommandRun;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "command/done";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CommandDone;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "compaction/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionStart;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "compaction/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "compaction/prune";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionPrune;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "compaction/summary";
      seq: Natural;
      time: SafeInteger;
      data: DshV3CompactionSummary;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "llm/retry";
      seq: Natural;
      time: SafeInteger;
      data: DshV3Retry;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "llm/retry-started";
      seq: Natural;
      time: SafeInteger;
      data: DshV0RetryStarted;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "session/title";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Title;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "session/title-llm-request";
      seq: Natural;
      time: SafeInteger;
      data: DshV3TitleRequest;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "subagent/descriptor";
      seq: Natural;
      time: SafeInteger;
      data: DshV0LateSubagentDescriptor3;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool/ptc-dispatch-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0DispatchStart;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool/ptc-dispatch";
      seq: Natural;
      time: SafeInteger;
      data: DshV3Dispatch;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "plan/mode";
      seq: Natural;
      time: SafeInteger;
      data: DshV0PlanMode;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "feedback/record";
      seq: Natural;
      time: SafeInteger;
      data: DshV3Feedback;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "hook/invoked";
      seq: Natural;
      time: SafeInteger;
      data: DshV0HookInvoked;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "hook/result";
      seq: Natural;
      time: SafeInteger;
      data: DshV0HookResult;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "goal/change";
      seq: Natural;
      time: SafeInteger;
      data: DshV0GoalChange;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "schedule/change";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ScheduleChange;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool-workflow/run-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowStart;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool-workflow/agent-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowAgentStart;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool-workflow/agent-end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowAgentEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool-workflow/run-end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "web/deepseek-search-llm-request";
      seq: Natural;
      time: SafeInteger;
      data: DshV0SearchRequest;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "team/member";
      seq: Natural;
      time: SafeInteger;
      data: DshV2TeamMember;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "team/task";
      seq: Natural;
      time: SafeInteger;
      data: DshV2TeamTask;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "team/message/queued";
      seq: Natural;
      time: SafeInteger;
      data: DshV3TeamMessageQueued;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "team/message/delivered";
      seq: Natural;
      time: SafeInteger;
      data: DshV2TeamMessageDelivered;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "model/selection";
      seq: Natural;
      time: SafeInteger;
      data: DshV0LateModelSelection;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "subagent/model-selection-policy";
      seq: Natural;
      time: SafeInteger;
      data: DshV0LateModelPolicy;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "session-log-deepseek/delivery-accepted";
      seq: Natural;
      time: SafeInteger;
      data: DshV2Delivery;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "feedback/message-put";
      seq: Natural;
      time: SafeInteger;
      data: DshV3RatingPut;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "feedback/message-delete";
      seq: Natural;
      time: SafeInteger;
      data: DshV2RatingDelete;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "deliverables/presented";
      seq: Natural;
      time: SafeInteger;
      data: DshV3Deliverables;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "subagent/catalog";
      seq: Natural;
      time: SafeInteger;
      data: DshV3SubagentCatalog;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "image/offload";
      seq: Natural;
      time: SafeInteger;
      data: DshV3ImageOffload;
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "workspace/changes";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Turn;
      ignorable?: true;
    };

export declare const isDshV3Event: Validator<DshV3Event>;
