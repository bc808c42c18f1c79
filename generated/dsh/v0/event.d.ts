// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DshV0AgentPreset, DshV0ApprovalAsked, DshV0ApprovalDecided, DshV0ApprovalPolicy, DshV0AssistantChunk, DshV0AssistantReply, DshV0CommandDone, DshV0CommandRun, DshV0CompactionEnd, DshV0CompactionPrune, DshV0CompactionStart, DshV0CompactionSummary, DshV0Dispatch, DshV0DispatchStart, DshV0EndSeed, DshV0Feedback, DshV0GoalChange, DshV0HookInvoked, DshV0HookResult, DshV0InboxSplice, DshV0PermissionPreset, DshV0PlanMode, DshV0RequestContext, DshV0RequestHeader, DshV0Retry, DshV0RetryStarted, DshV0SandboxMode, DshV0ScheduleChange, DshV0SearchRequest, DshV0Step, DshV0SubagentDescriptor, DshV0TeamMember, DshV0TeamMessageDelivered, DshV0TeamMessageQueued, DshV0TeamTask, DshV0Title, DshV0TitleRequest, DshV0TodoWrite, DshV0ToolCall, DshV0ToolResult, DshV0Turn, DshV0TurnEnd, DshV0WorkflowAgentEnd, DshV0WorkflowAgentStart, DshV0WorkflowEnd, DshV0WorkflowStart } from "./payloads.js";
import type { DshV0SurfaceOp, DshV0UserMessage } from "./values.js";
import type { Natural, SafeInteger } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * One event of DSH format 0.
 */
export type DshV0Event =
  | {
      /**
       * The 48 event types of DSH format 0.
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
      data: DshV0UserMessage;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
      sourceEventSeqs?: Natural[];
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
      data: DshV0AssistantReply;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
      sourceEventSeqs?: Natural[];
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
      data: DshV0ToolResult;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
      sourceEventSeqs?: Natural[];
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "assistant/chunk";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV0AssistantChunk;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
      data: DshV0RequestHeader;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
      data: DshV0EndSeed;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
      data: DshV0InboxSplice;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
      data: DshV0PermissionPreset;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
      data: DshV0CompactionSummary;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
      data: DshV0TitleRequest;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
      data: DshV0SubagentDescriptor;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
      data: DshV0Dispatch;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
       * The 48 event types of DSH format 0.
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
      data: DshV0TeamMember;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
      data: DshV0TeamTask;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
      data: DshV0TeamMessageQueued;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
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
      data: DshV0TeamMessageDelivered;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    };

export declare const isDshV0Event: Validator<DshV0Event>;
