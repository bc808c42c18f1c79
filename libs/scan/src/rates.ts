import type { Rates, Spend } from "@afterrun/contracts";
import { priceTierOf, promptTokens } from "@afterrun/session";
import { calcPrice, findProvider, type ModelPrice, type Usage } from "@pydantic/genai-prices";

/** A model run on the user's own machine has no list price, whoever else sells it. */
const LOCAL_PROVIDER = /ollama|lm-?studio|llama[.-]?cpp|vllm|^local/i;

/** Each entry of the price table is probed once for each tier. */
const probed = new WeakMap<ModelPrice, Rates[]>();

/** The list rates that applied to a group of requests, at their time and for the size of their prompts. */
export function lookUpRates({ provider, model, time, requests, tokens }: Spend): Rates | null {
  const timestamp = new Date(time ?? Date.now());
  if (!model || LOCAL_PROVIDER.test(provider ?? "") || Number.isNaN(timestamp.getTime())) return null;
  // Hosts name providers freely. One that the table does not know is taken to charge the model maker's price.
  const options = { providerId: provider ? findProvider({ providerId: provider })?.id : undefined, timestamp };
  const empty = calcPrice({}, model, options);
  if (!empty) return null;

  const prompt = Math.max(1, Math.ceil((promptTokens(tokens) ?? 0) / requests));
  const request = empty.total_price;
  const priceOf = (usage: Usage): number =>
    (calcPrice({ input_tokens: prompt, ...usage }, model, options)?.total_price ?? 0) - request;
  const byTier = probed.get(empty.model_price) ?? [];
  probed.set(empty.model_price, byTier);
  return (byTier[priceTierOf(prompt)] ??= {
    request,
    input: priceOf({}) / prompt,
    output: (priceOf({ output_tokens: 1e6 }) - priceOf({})) / 1e6,
    cacheRead: priceOf({ cache_read_tokens: prompt }) / prompt,
    cacheWrite: priceOf({ cache_write_tokens: prompt }) / prompt,
  });
}
