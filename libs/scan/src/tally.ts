import type { Counts, SessionEvent, Tokens } from "@afterrun/contracts";
import { addTokens, exitedBadly, hasFailed, noTokens, SpendLedger, totalTokens } from "@afterrun/session";

export const noCounts = (): Counts => ({
  turns: 0,
  prompts: 0,
  requests: 0,
  requestsWithoutUsage: 0,
  toolCalls: 0,
  toolFailures: 0,
  toolErrors: 0,
  nestedCalls: 0,
  nestedFailures: 0,
  retries: 0,
  compactions: 0,
});

/** Counts one session's events, keeping what it inherited apart. */
export class Tally {
  readonly counts: Counts = noCounts();
  readonly spend: SpendLedger = new SpendLedger();
  readonly inherited: Tokens = noTokens();
  lastEventAt: number | null = null;
  firstPrompt: string | undefined;
  /** Own calls whose end is still to come, each with whether a code-mode call made it. */
  readonly #pending = new Map<number, boolean>();

  push(event: SessionEvent): void {
    if (event.inherited) {
      if (event.type === "model.request") addTokens(this.inherited, event.tokens);
      return;
    }
    const { counts } = this;
    if (event.time !== null && event.time > (this.lastEventAt ?? Number.NEGATIVE_INFINITY))
      this.lastEventAt = event.time;
    switch (event.type) {
      case "turn.start":
        counts.turns++;
        break;
      case "user.message":
        if (event.source === "context") break;
        counts.prompts++;
        // Between turns a person can only be running a command of their own.
        if (event.turn !== null) this.firstPrompt ??= event.text;
        break;
      case "model.request":
        counts.requests++;
        if (totalTokens(event.tokens) === null) counts.requestsWithoutUsage++;
        this.spend.add(event);
        break;
      case "tool.call":
        this.#pending.set(event.call, event.parentCall !== undefined);
        counts[event.parentCall === undefined ? "toolCalls" : "nestedCalls"]++;
        break;
      case "tool.result":
        if (event.isError && this.#pending.get(event.call) === false) counts.toolErrors++;
        if (!event.background) this.#settle(event.call, hasFailed(event));
        break;
      case "command.exit":
        this.#settle(event.call, exitedBadly(event.exit));
        break;
      case "provider.error":
        counts.retries++;
        break;
      case "compaction":
        counts.compactions++;
        break;
    }
  }

  #settle(call: number, failed: boolean): void {
    const nested = this.#pending.get(call);
    if (failed && nested !== undefined) this.counts[nested ? "nestedFailures" : "toolFailures"]++;
    this.#pending.delete(call);
  }
}
