import { pathFromEnvironment, resolveUserPath } from "@afterrun/contracts";
import type { Adapter } from "@afterrun/session";
import { discoverPiLogs } from "./discovery.ts";

/** A scan that the cache answers never needs it. */
let reader: typeof import("./read.ts") | undefined;

export const piAdapter: Adapter = {
  host: "pi",
  resolveHome: (explicit) =>
    explicit === undefined ? pathFromEnvironment("PI_CODING_AGENT_DIR", "~/.pi/agent") : resolveUserPath(explicit),
  discover: discoverPiLogs,
  read: async (log, options) => (reader ??= await import("./read.ts")).readPiLog(log, options),
};
