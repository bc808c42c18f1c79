import type { DshV0TurnOutcome } from "@afterrun/contracts";
import type { StepScript, TurnScript } from "../script.ts";
import { planCall, repairCall, startCall, writeCall } from "./calls.ts";
import type { Journal } from "./journal.ts";
import { enqueue, writeCompaction, writeOpening, writeRequestHeader } from "./messages.ts";
import { failureOf, writeFailedAttempt, writeReply, writeRetries } from "./replies.ts";

type Ending = NonNullable<TurnScript["end"]>;

const DEFAULT_PAUSE_MS = 1000;

/** A cancel or a provider's error strikes in a step of its own. Otherwise only a kill can follow a call. */
function stepsOf({ steps, end = "completed" }: TurnScript): StepScript[] {
  if (end === "cancelled") return [...steps, { text: "Let me" }];
  const last = steps.at(-1);
  const needsAnother = end === "provider-error" || !last || (end !== "killed" && Boolean(last.calls?.length));
  return needsAnother ? [...steps, {}] : steps;
}

function outcomeOf({ end = "completed", errorMessage }: TurnScript): DshV0TurnOutcome {
  if (end === "cancelled") return { kind: "aborted", reason: { kind: "user" } };
  if (end === "provider-error") return { kind: "error", error: failureOf(errorMessage) };
  return { kind: ({ completed: "completed", killed: "interrupted", "token-limit": "max-tokens" } as const)[end] };
}

function startTurn(journal: Journal, prompt: string, describe: boolean): void {
  const take = enqueue(journal, "next-turn", prompt);
  journal.write("turn/start", { turn: ++journal.turn });
  const message = take();
  const descriptor = { version: journal.format === 0 ? 2 : 3, mode: "one-shot", provider: "spawn" };
  if (describe) journal.write("subagent/descriptor", descriptor);
  journal.step = 1;
  journal.write("step/start", journal.at);
  if (journal.turn === 1) writeOpening(journal, message, prompt);
  else journal.append("user/message", message);
}

/** Everything before a step's request. The first step of a turn is open already. */
function prepareStep(journal: Journal, { steer, compaction }: StepScript, isFirst: boolean): void {
  const take = steer === undefined ? undefined : enqueue(journal, "next-step", steer);
  if (!isFirst) journal.write("step/end", journal.at);
  if (compaction !== undefined) writeCompaction(journal, compaction);
  const steering = take?.();
  if (!isFirst) journal.write("step/start", { turn: journal.turn, step: ++journal.step });
  if (steering) journal.append("user/message", steering);
  writeRequestHeader(journal);
}

/** Returns the calls that it leaves unanswered, as id and seq. */
function writeStep(journal: Journal, step: StepScript, end: Ending, errorMessage?: string): [string, number][] {
  const failure = failureOf(errorMessage);
  if (step.retries) writeRetries(journal, step.retries, failure);
  if (end === "provider-error") {
    writeFailedAttempt(journal, failure);
    return [];
  }
  const calls = (step.calls ?? []).map((call) => planCall(call, `call_${journal.newId("call").slice(0, 8)}`));
  const finish = calls.length > 0 ? "tool-calls" : end === "token-limit" ? "max-tokens" : "stop";
  writeReply(journal, step, calls, end === "cancelled" ? "interrupted" : finish);
  if (end === "killed") return calls.map((call) => [call.id, startCall(journal, call)]);
  for (const call of calls) writeCall(journal, call);
  return [];
}

/** The marker that DSH writes on opening a log again, or on forking one. */
export function writeEndSeed(journal: Journal, inherited: boolean): void {
  journal.write("session/end-seed", inherited && journal.version > 0 ? { inherited } : {});
  if (journal.turn > 0) journal.headerDue = "resume";
}

/** A killed turn is repaired if `continued`, that is if anything comes after the last of these turns. */
export function writeTurns(journal: Journal, turns: TurnScript[], continued: boolean): void {
  for (const [index, turn] of turns.entries()) {
    journal.time += turn.pauseMs ?? (index === 0 ? 0 : DEFAULT_PAUSE_MS);
    if (turns[index - 1]?.end === "killed") writeEndSeed(journal, false);
    startTurn(journal, turn.prompt ?? "Do the task.", index === 0 && journal.author.delegated);
    const steps = stepsOf(turn);
    const unanswered = steps.flatMap((step, position) => {
      prepareStep(journal, step, position === 0);
      const end = position === steps.length - 1 ? turn.end : undefined;
      return writeStep(journal, step, end ?? "completed", turn.errorMessage);
    });
    if (turn.end === "killed") {
      if (index === turns.length - 1 && !continued) return;
      journal.flush();
      for (const [callId, seq] of unanswered) repairCall(journal, callId, seq);
    }
    journal.write("step/end", journal.at);
    journal.write("turn/end", { turn: journal.turn, reason: outcomeOf(turn) });
    journal.flush();
  }
}
