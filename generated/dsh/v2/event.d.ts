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
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV2UserMessage;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
      data: DshV2AssistantReply;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
      data: DshV2ToolResult;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
      data: DshV2AssistantAttempt;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
      data: DshV0TurnEnd;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
      data: DshV0LateRequestHeader;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
      data: DshV0RequestContext;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
      data: DshV2InboxSplice;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
      data: DshV2CompactionSummary;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
      data: DshV0Retry;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
      data: DshV2TitleRequest;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
       */
      type: "tool/code-dispatch-start";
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
       * The 53 event types of DSH format 2.
       */
      type: "tool/code-dispatch";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV2Dispatch;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
      data: DshV0Feedback;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
      data: DshV2TeamMessageQueued;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
       * The 53 event types of DSH format 2.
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
      data: DshV2RatingPut;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 53 event types of DSH format 2.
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
    };

export declare const isDshV2Event: Validator<DshV2Event>;
