import { pathFromEnvironment, resolveUserPath } from "@afterrun/contracts";
import type { Adapter } from "@afterrun/session";
import { discoverPiLogs } from "./discovery.ts";
import { readPiLog } from "./read.ts";

export const piAdapter: Adapter = {
  host: "pi",
  resolveHome: (explicit) =>
    explicit === undefined ? pathFromEnvironment("PI_CODING_AGENT_DIR", "~/.pi/agent") : resolveUserPath(explicit),
  discover: discoverPiLogs,
  read: readPiLog,
};
