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
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV4UserMessage;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
      data: DshV4AssistantReply;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: "append";
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
      data: DshV4ToolResult;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
      data: DshV4SystemPrompt;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "developer/message";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV4DeveloperNote;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
      surfaceOp: DshV3SurfaceOp;
      sourceEventSeqs?: DshV0LateCitedSeqs[];
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
      data: DshV4AssistantAttempt;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4TurnEnd;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
      data: DshV4RequestHeader;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4InboxSplice;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4CompactionStart;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
      data: DshV4CompactionEnd;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4CompactionSummary;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
      data: DshV4Retry;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4TitleRequest;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
      data: DshV4SubagentDescriptor;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4Dispatch;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4HookResult;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4ScheduleChange;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4SearchRequest;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4TeamTask;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
      data: DshV4TeamMessageQueued;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
      data: DshV4SubagentCatalog;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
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
       * The 65 event types of DSH format 4.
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
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "job/registered";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV4JobRegistered;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "job/settled";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV4JobSettled;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "working-directory/change";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV4DirectoryChange;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "workspace-root/change";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV4DirectoryChange;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "action-cards/decision";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV4CardDecision;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    }
  | {
      /**
       * The 65 event types of DSH format 4.
       */
      type: "team/mode";
      /**
       * The event's place in the log, from 0 and without gaps, after packed rows are expanded.
       */
      seq: Natural;
      /**
       * Epoch milliseconds. Times need not ascend.
       */
      time: SafeInteger;
      data: DshV4TeamMode;
      /**
       * A reader that does not know the type may skip the event. Absent when such a reader must refuse the log.
       */
      ignorable?: true;
    };

export declare const isDshV4Event: Validator<DshV4Event>;
