// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0AgentPreset, DshV0ApprovalAsked, DshV0ApprovalDecided, DshV0ApprovalPolicy, DshV0CommandDone, DshV0CommandRun, DshV0CompactionPrune, DshV0DispatchStart, DshV0GoalChange, DshV0HookInvoked, DshV0PlanMode, DshV0RetryStarted, DshV0SandboxMode, DshV0Step, DshV0Title, DshV0TodoWrite, DshV0ToolCall, DshV0Turn, DshV0WorkflowAgentEnd, DshV0WorkflowAgentStart, DshV0WorkflowEnd, DshV0WorkflowStart } from "../v0/payloads.js";
import type { DshV0LateCitedSeqs } from "../v0-late/values.js";
import type { DshV0LateModelPolicy, DshV0LateModelSelection } from "../v0-late/payloads.js";
import type { DshV2Delivery, DshV2EndSeed, DshV2PermissionPreset, DshV2RatingDelete, DshV2TeamMember, DshV2TeamMessageDelivered } from "../v2/payloads.js";
import type { DshV3Deliverables, DshV3Feedback, DshV3ImageOffload, DshV3RatingPut, DshV3RequestContext } from "../v3/payloads.js";
import type { DshV3SurfaceOp } from "../v3/values.js";
import type { DshV4AssistantAttempt, DshV4AssistantReply, DshV4CardDecision, DshV4CompactionEnd, DshV4CompactionStart, DshV4CompactionSummary, DshV4DeveloperNote, DshV4DirectoryChange, DshV4Dispatch, DshV4HookResult, DshV4InboxSplice, DshV4JobRegistered, DshV4JobSettled, DshV4RequestHeader, DshV4Retry, DshV4ScheduleChange, DshV4SearchRequest, DshV4SubagentCatalog, DshV4SubagentDescriptor, DshV4SystemPrompt, DshV4TeamMessageQueued, DshV4TeamMode, DshV4TeamTask, DshV4TitleRequest, DshV4ToolResult, DshV4TurnEnd } from "./payloads.js";
import type { DshV4UserMessage } from "./values.js";
import type { Natural, SafeInteger } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * One event of DSH format 4.
 */
export type DshV4Event =
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "user/message";
      seq: Natural;
      time: SafeInteger;
      data: DshV4UserMessage;
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "assistant/message";
      seq: Natural;
      time: SafeInteger;
      data: DshV4AssistantReply;
      ignorable?: true;
      surfaceOp: "append";
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "tool/result";
      seq: Natural;
      time: SafeInteger;
      data: DshV4ToolResult;
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "system/message";
      seq: Natural;
      time: SafeInteger;
      data: DshV4SystemPrompt;
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "developer/message";
      seq: Natural;
      time: SafeInteger;
      data: DshV4DeveloperNote;
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "assistant/attempt";
      seq: Natural;
      time: SafeInteger;
      data: DshV4AssistantAttempt;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "step/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Step;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "step/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Step;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "tool/call";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ToolCall;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "turn/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Turn;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "turn/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV4TurnEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "request/header";
      seq: Natural;
      time: SafeInteger;
      data: DshV4RequestHeader;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "request/context";
      seq: Natural;
      time: SafeInteger;
      data: DshV3RequestContext;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "todo/write";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TodoWrite;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "session/end-seed";
      seq: Natural;
      time: SafeInteger;
      data: DshV2EndSeed;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "agent/inbox/spliced";
      seq: Natural;
      time: SafeInteger;
      data: DshV4InboxSplice;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "agent-preset/selected";
      seq: Natural;
      time: SafeInteger;
      data: DshV0AgentPreset;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "permission/preset";
      seq: Natural;
      time: SafeInteger;
      data: DshV2PermissionPreset;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "sandbox/mode";
      seq: Natural;
      time: SafeInteger;
      data: DshV0SandboxMode;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "approval/policy";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalPolicy;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "approval/asked";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalAsked;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "approval/decided";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalDecided;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "command/run";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CommandRun;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "command/done";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CommandDone;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "compaction/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV4CompactionStart;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "compaction/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV4CompactionEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "compaction/prune";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionPrune;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "compaction/summary";
      seq: Natural;
      time: SafeInteger;
      data: DshV4CompactionSummary;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "llm/retry";
      seq: Natural;
      time: SafeInteger;
      data: DshV4Retry;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "llm/retry-started";
      seq: Natural;
      time: SafeInteger;
      data: DshV0RetryStarted;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "session/title";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Title;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "session/title-llm-request";
      seq: Natural;
      time: SafeInteger;
      data: DshV4TitleRequest;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "subagent/descriptor";
      seq: Natural;
      time: SafeInteger;
      data: DshV4SubagentDescriptor;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "tool/ptc-dispatch-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0DispatchStart;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "tool/ptc-dispatch";
      seq: Natural;
      time: SafeInteger;
      data: DshV4Dispatch;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "plan/mode";
      seq: Natural;
      time: SafeInteger;
      data: DshV0PlanMode;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "feedback/record";
      seq: Natural;
      time: SafeInteger;
      data: DshV3Feedback;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "hook/invoked";
      seq: Natural;
      time: SafeInteger;
      data: DshV0HookInvoked;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "hook/result";
      seq: Natural;
      time: SafeInteger;
      data: DshV4HookResult;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "goal/change";
      seq: Natural;
      time: SafeInteger;
      data: DshV0GoalChange;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "schedule/change";
      seq: Natural;
      time: SafeInteger;
      data: DshV4ScheduleChange;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "tool-workflow/run-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowStart;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "tool-workflow/agent-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowAgentStart;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "tool-workflow/agent-end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowAgentEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "tool-workflow/run-end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "web/deepseek-search-llm-request";
      seq: Natural;
      time: SafeInteger;
      data: DshV4SearchRequest;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "team/member";
      seq: Natural;
      time: SafeInteger;
      data: DshV2TeamMember;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "team/task";
      seq: Natural;
      time: SafeInteger;
      data: DshV4TeamTask;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "team/message/queued";
      seq: Natural;
      time: SafeInteger;
      data: DshV4TeamMessageQueued;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "team/message/delivered";
      seq: Natural;
      time: SafeInteger;
      data: DshV2TeamMessageDelivered;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "model/selection";
      seq: Natural;
      time: SafeInteger;
      data: DshV0LateModelSelection;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "subagent/model-selection-policy";
      seq: Natural;
      time: SafeInteger;
      data: DshV0LateModelPolicy;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "session-log-deepseek/delivery-accepted";
      seq: Natural;
      time: SafeInteger;
      data: DshV2Delivery;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "feedback/message-put";
      seq: Natural;
      time: SafeInteger;
      data: DshV3RatingPut;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "feedback/message-delete";
      seq: Natural;
      time: SafeInteger;
      data: DshV2RatingDelete;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "deliverables/presented";
      seq: Natural;
      time: SafeInteger;
      data: DshV3Deliverables;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "subagent/catalog";
      seq: Natural;
      time: SafeInteger;
      data: DshV4SubagentCatalog;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "image/offload";
      seq: Natural;
      time: SafeInteger;
      data: DshV3ImageOffload;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "workspace/changes";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Turn;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "job/registered";
      seq: Natural;
      time: SafeInteger;
      data: DshV4JobRegistered;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "job/settled";
      seq: Natural;
      time: SafeInteger;
      data: DshV4JobSettled;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "working-directory/change";
      seq: Natural;
      time: SafeInteger;
      data: DshV4DirectoryChange;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "workspace-root/change";
      seq: Natural;
      time: SafeInteger;
      data: DshV4DirectoryChange;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "action-cards/decision";
      seq: Natural;
      time: SafeInteger;
      data: DshV4CardDecision;
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "team/mode";
      seq: Natural;
      time: SafeInteger;
      data: DshV4TeamMode;
      ignorable?: true;
    };

export declare const isDshV4Event: Validator<DshV4Event>;
