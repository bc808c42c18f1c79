import type { PiUsage, Tokens } from "@afterrun/contracts";
import { noTokens } from "@afterrun/session";

/** pi writes zeros when a request failed, was aborted or came with no usage, so all zeros are unobserved. */
export function tokensOf(usage: PiUsage | null | undefined): Tokens {
  if (!usage) return noTokens();
  const { input = null, output = null, cacheRead = null, cacheWrite = null } = usage;
  return input || output || cacheRead || cacheWrite ? { input, output, cacheRead, cacheWrite } : noTokens();
}

/** No request costs this much, and sums of larger figures can overflow. */
const MAX_REQUEST_USD = 1e6;

/** pi writes a cost of 0 for a model that it has no price for. */
export function reportedUsdOf(usage: PiUsage | null | undefined): number | null {
  const total = usage?.cost?.total ?? 0;
  return total > 0 && total <= MAX_REQUEST_USD ? total : null;
}
