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
      seq: Natural;
      time: SafeInteger;
      data: DshV0UserMessage;
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
      sourceEventSeqs?: Natural[];
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "assistant/message";
      seq: Natural;
      time: SafeInteger;
      data: DshV0AssistantReply;
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
      sourceEventSeqs?: Natural[];
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "tool/result";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ToolResult;
      ignorable?: true;
      surfaceOp: DshV0SurfaceOp;
      sourceEventSeqs?: Natural[];
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "assistant/chunk";
      seq: Natural;
      time: SafeInteger;
      data: DshV0AssistantChunk;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "step/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Step;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "step/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Step;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "tool/call";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ToolCall;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "turn/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Turn;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "turn/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TurnEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "request/header";
      seq: Natural;
      time: SafeInteger;
      data: DshV0RequestHeader;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "request/context";
      seq: Natural;
      time: SafeInteger;
      data: DshV0RequestContext;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "todo/write";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TodoWrite;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "session/end-seed";
      seq: Natural;
      time: SafeInteger;
      data: DshV0EndSeed;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "agent/inbox/spliced";
      seq: Natural;
      time: SafeInteger;
      data: DshV0InboxSplice;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "agent-preset/selected";
      seq: Natural;
      time: SafeInteger;
      data: DshV0AgentPreset;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "permission/preset";
      seq: Natural;
      time: SafeInteger;
      data: DshV0PermissionPreset;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "sandbox/mode";
      seq: Natural;
      time: SafeInteger;
      data: DshV0SandboxMode;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "approval/policy";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalPolicy;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "approval/asked";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalAsked;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "approval/decided";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ApprovalDecided;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "command/run";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CommandRun;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "command/done";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CommandDone;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "compaction/start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionStart;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "compaction/end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "compaction/prune";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionPrune;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "compaction/summary";
      seq: Natural;
      time: SafeInteger;
      data: DshV0CompactionSummary;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "llm/retry";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Retry;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "llm/retry-started";
      seq: Natural;
      time: SafeInteger;
      data: DshV0RetryStarted;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "session/title";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Title;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "session/title-llm-request";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TitleRequest;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "subagent/descriptor";
      seq: Natural;
      time: SafeInteger;
      data: DshV0SubagentDescriptor;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "tool/code-dispatch-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0DispatchStart;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "tool/code-dispatch";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Dispatch;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "plan/mode";
      seq: Natural;
      time: SafeInteger;
      data: DshV0PlanMode;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "feedback/record";
      seq: Natural;
      time: SafeInteger;
      data: DshV0Feedback;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "hook/invoked";
      seq: Natural;
      time: SafeInteger;
      data: DshV0HookInvoked;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "hook/result";
      seq: Natural;
      time: SafeInteger;
      data: DshV0HookResult;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "goal/change";
      seq: Natural;
      time: SafeInteger;
      data: DshV0GoalChange;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "schedule/change";
      seq: Natural;
      time: SafeInteger;
      data: DshV0ScheduleChange;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "tool-workflow/run-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowStart;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "tool-workflow/agent-start";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowAgentStart;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "tool-workflow/agent-end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowAgentEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "tool-workflow/run-end";
      seq: Natural;
      time: SafeInteger;
      data: DshV0WorkflowEnd;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "web/deepseek-search-llm-request";
      seq: Natural;
      time: SafeInteger;
      data: DshV0SearchRequest;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "team/member";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TeamMember;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "team/task";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TeamTask;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "team/message/queued";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TeamMessageQueued;
      ignorable?: true;
    }
  | {
      /**
       * The 48 event types of DSH format 0.
       */
      type: "team/message/delivered";
      seq: Natural;
      time: SafeInteger;
      data: DshV0TeamMessageDelivered;
      ignorable?: true;
    };

export declare const isDshV0Event: Validator<DshV0Event>;
