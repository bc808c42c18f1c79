import type { PiBlock, PiMessage, PiUsage } from "@afterrun/contracts";
import type { StepScript, TurnScript, UsageScript } from "../script.ts";
import { DEFAULT_CALL_MS, requestOf, resultOf } from "./tools.ts";

export type PiFormat = 1 | 2 | 3;

const DEFAULT_USAGE: UsageScript = { input: 100, output: 20 };
const DEFAULT_ERROR = '503: {"message":"overloaded"}';

function usageOf(script: UsageScript | null): PiUsage {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0, usd = 0 } = script ?? {};
  const cost = { input: usd, output: 0, cacheRead: 0, cacheWrite: 0, total: usd };
  return { input, output, cacheRead, cacheWrite, totalTokens: input + output + cacheRead + cacheWrite, cost };
}

/** Writes turns down as the entries that pi appends for them. */
export class PiEntries {
  readonly rows: object[] = [];
  time: number;
  readonly #format: PiFormat;
  #route = { provider: "", model: "" };
  #lastId: string | null = null;
  #calls = 0;

  constructor(format: PiFormat, time: number) {
    this.#format = format;
    this.time = time;
  }

  selectModel(provider: string, model: string): void {
    this.#route = { provider, model };
    this.#append("model_change", { provider, modelId: model });
  }

  writeTurn({
    prompt = "Go on.",
    pauseMs = 1000,
    steps,
    end = "completed",
    errorMessage = DEFAULT_ERROR,
  }: TurnScript): void {
    this.time += pauseMs;
    this.#say(prompt);
    const last = steps.at(-1);
    const closesItself = last !== undefined && !last.calls?.length && (end === "completed" || end === "token-limit");
    const closingReason = end === "token-limit" ? "length" : "stop";
    for (const [index, step] of steps.entries()) {
      const isLast = index === steps.length - 1;
      // A kill leaves calls unanswered. With none to leave, it comes before the reply is saved.
      if (isLast && end === "killed" && !step.calls?.length) break;
      this.#writeStep(step, errorMessage, isLast && closesItself ? closingReason : "stop", isLast && end === "killed");
    }
    if (end === "cancelled") this.#fail("aborted", "Request was aborted");
    else if (end === "provider-error") this.#fail("error", errorMessage);
    else if (end !== "killed" && !closesItself) this.#writeStep({ text: "Done." }, errorMessage, closingReason, false);
  }

  #writeStep(step: StepScript, errorMessage: string, stopReason: string, isKilled: boolean): void {
    if (step.steer !== undefined) this.#say(step.steer);
    if (step.compaction !== undefined) {
      const kept = this.#format === 1 ? { firstKeptEntryIndex: this.rows.length } : { firstKeptEntryId: this.#lastId };
      this.#append("compaction", { summary: step.compaction, ...kept, tokensBefore: 0, usage: usageOf(DEFAULT_USAGE) });
    }
    for (let retry = 0; retry < (step.retries ?? 0); retry++) {
      this.#fail("error", errorMessage);
      if (this.#format === 3) this.#append("context_edit", { targetId: this.#lastId, replacement: null });
    }
    const calls = (step.calls ?? []).map((call) => ({ id: `call_${++this.#calls}`, call }));
    const content: PiBlock[] = calls.map(({ id, call }) => ({ type: "toolCall", id, ...requestOf(call) }));
    if (step.text !== undefined) content.unshift({ type: "text", text: step.text });
    if (step.reasoning !== undefined) content.unshift({ type: "thinking", thinking: step.reasoning });
    this.time += step.durationMs ?? 1000;
    this.#reply(
      content,
      step.usage === undefined ? DEFAULT_USAGE : step.usage,
      calls.length > 0 ? "toolUse" : stopReason,
    );
    for (const { id, call } of isKilled ? [] : calls) {
      this.time += call.durationMs ?? DEFAULT_CALL_MS;
      this.#message(resultOf(id, call));
    }
  }

  #say(text: string): void {
    this.#message({ role: "user", content: [{ type: "text", text }] });
  }

  #fail(stopReason: string, errorMessage: string): void {
    this.time += 100;
    this.#reply([], null, stopReason, errorMessage);
  }

  #reply(content: PiBlock[], usage: UsageScript | null, stopReason: string, errorMessage?: string): void {
    const outcome = { usage: usageOf(usage), stopReason, ...(errorMessage !== undefined && { errorMessage }) };
    this.#message({ role: "assistant", content, api: "openai-completions", ...this.#route, ...outcome });
  }

  #message(message: PiMessage): void {
    this.#append("message", { message: { ...message, timestamp: this.time } });
  }

  #append(type: string, fields: object): void {
    const id = (0xa000_0000 + this.rows.length).toString(16);
    const link = this.#format === 1 ? {} : { id, parentId: this.#lastId };
    this.rows.push({ type, ...link, timestamp: new Date(this.time).toISOString(), ...fields });
    this.#lastId = id;
  }
}
