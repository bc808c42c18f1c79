import type { Cost, Spend, Tokens } from "@afterrun/contracts";
import { addTokens, noTokens, promptTokens, totalTokens } from "@afterrun/session";

type PriceLibrary = typeof import("@pydantic/genai-prices");

/** A model run on the user's own machine has no list price, whoever else sells it. */
const LOCAL_PROVIDER = /ollama|lm-?studio|llama[.-]?cpp|vllm|^local/i;

const needsEstimate = (spend: Spend): boolean => spend.reportedUsd === null && totalTokens(spend.tokens) !== null;
const rounded = (usd: number): number => Math.round(usd * 1e8) / 1e8;

export const tokensOf = (spends: Spend[]): Tokens =>
  spends.reduce((sum, { tokens }) => addTokens(sum, tokens), noTokens());

/** Prices requests at the list price of the time that they were made, offline. */
export class Prices {
  readonly #library: PriceLibrary | undefined;
  readonly #estimates = new Map<Spend, number | null>();

  private constructor(library: PriceLibrary | undefined) {
    this.#library = library;
  }

  /** The price table is large, so it is loaded only if some of `spends` has no reported cost. */
  static async for(spends: Spend[]): Promise<Prices> {
    return new Prices(spends.some(needsEstimate) ? await import("@pydantic/genai-prices") : undefined);
  }

  isUnpriced(spend: Spend): boolean {
    return needsEstimate(spend) && this.#estimate(spend) === null;
  }

  /** Null when no part of the cost is known. */
  costOf(spends: Spend[]): Cost | null {
    let reported: number | null = null;
    let estimated: number | null = null;
    let unpricedTokens = 0;
    for (const spend of spends) {
      if (spend.reportedUsd !== null) reported = (reported ?? 0) + spend.reportedUsd;
      else if (this.isUnpriced(spend)) unpricedTokens += totalTokens(spend.tokens) ?? 0;
      else if (needsEstimate(spend)) estimated = (estimated ?? 0) + (this.#estimate(spend) ?? 0);
    }
    if (reported === null && estimated === null) return null;
    return {
      usd: rounded((reported ?? 0) + (estimated ?? 0)),
      basis: estimated === null ? "reported" : "estimated",
      reportedUsd: rounded(reported ?? 0),
      estimatedUsd: rounded(estimated ?? 0),
      unpricedTokens,
    };
  }

  #estimate(spend: Spend): number | null {
    let usd = this.#estimates.get(spend);
    if (usd === undefined) {
      usd = this.#calculate(spend);
      this.#estimates.set(spend, usd);
    }
    return usd;
  }

  #calculate({ provider, model, time, requests, tokens }: Spend): number | null {
    if (!this.#library || !model || LOCAL_PROVIDER.test(provider ?? "")) return null;
    const { calcPrice, findProvider } = this.#library;
    // Rates rise with the size of one prompt, so the group's mean request is priced, not its sum.
    const usage = {
      input_tokens: (promptTokens(tokens) ?? 0) / requests,
      cache_read_tokens: (tokens.cacheRead ?? 0) / requests,
      cache_write_tokens: (tokens.cacheWrite ?? 0) / requests,
      output_tokens: (tokens.output ?? 0) / requests,
    };
    // Hosts name providers freely. One that the table does not know is taken to charge the model maker's price.
    const providerId = provider ? findProvider({ providerId: provider })?.id : undefined;
    const timestamp = new Date(time ?? Date.now());
    if (Number.isNaN(timestamp.getTime())) return null;
    const price = calcPrice(usage, model, { providerId, timestamp });
    return price && price.total_price * requests;
  }
}
