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
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3UserMessage;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "assistant/message";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3AssistantReply;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool/result";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3ToolResult;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "system/message";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3SystemPrompt;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "assistant/attempt";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3AssistantAttempt;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "step/start";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0Step;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "step/end";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0Step;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool/call";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0ToolCall;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "turn/start";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0Turn;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "turn/end";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3TurnEnd;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "request/header";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3RequestHeader;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "request/context";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3RequestContext;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "todo/write";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0TodoWrite;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "session/end-seed";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV2EndSeed;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "agent/inbox/spliced";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3InboxSplice;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "agent-preset/selected";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0AgentPreset;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "permission/preset";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV2PermissionPreset;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "sandbox/mode";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0SandboxMode;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "approval/policy";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0ApprovalPolicy;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "approval/asked";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0ApprovalAsked;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "approval/decided";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0ApprovalDecided;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "command/run";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0CommandRun;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "command/done";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0CommandDone;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "compaction/start";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0CompactionStart;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "compaction/end";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0CompactionEnd;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "compaction/prune";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0CompactionPrune;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "compaction/summary";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3CompactionSummary;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "llm/retry";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3Retry;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "llm/retry-started";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0RetryStarted;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "session/title";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0Title;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "session/title-llm-request";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3TitleRequest;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "subagent/descriptor";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0LateSubagentDescriptor3;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool/ptc-dispatch-start";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0DispatchStart;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool/ptc-dispatch";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3Dispatch;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "plan/mode";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0PlanMode;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "feedback/record";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3Feedback;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "hook/invoked";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0HookInvoked;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "hook/result";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0HookResult;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "goal/change";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0GoalChange;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "schedule/change";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0ScheduleChange;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool-workflow/run-start";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0WorkflowStart;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool-workflow/agent-start";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0WorkflowAgentStart;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool-workflow/agent-end";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0WorkflowAgentEnd;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "tool-workflow/run-end";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0WorkflowEnd;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "web/deepseek-search-llm-request";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0SearchRequest;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "team/member";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV2TeamMember;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "team/task";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV2TeamTask;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "team/message/queued";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3TeamMessageQueued;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "team/message/delivered";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV2TeamMessageDelivered;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "model/selection";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0LateModelSelection;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "subagent/model-selection-policy";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0LateModelPolicy;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "session-log-deepseek/delivery-accepted";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV2Delivery;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "feedback/message-put";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3RatingPut;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "feedback/message-delete";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV2RatingDelete;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "deliverables/presented";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3Deliverables;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "subagent/catalog";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3SubagentCatalog;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "image/offload";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV3ImageOffload;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 58 event types of DSH format 3.
       */
      type: "workspace/changes";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0Turn;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    };

export declare const isDshV3Event: Validator<DshV3Event>;
