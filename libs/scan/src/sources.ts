import { homedir } from "node:os";
import { basename, sep } from "node:path";
import {
  AfterrunError,
  type Diagnostic,
  type Host,
  packageFile,
  type Source,
  type SourceList,
} from "@afterrun/contracts";
import { type Discovery, type Gates, safeText } from "@afterrun/session";
import { type FoundExecution, findExecutions } from "./executions.ts";
import { adapterFor, HOSTS, hostsOf } from "./hosts.ts";
import type { SourceOptions } from "./options.ts";

export interface Found {
  sources: Source[];
  discoveries: Discovery[];
  executions: FoundExecution[];
}

/** A source as it may be printed. Most reports leave the folder out, and so never pay for masking it. */
export function withShownFolder({ folder = "", ...source }: Source): Source {
  return {
    ...source,
    folder: safeText(folder.startsWith(homedir() + sep) ? `~${folder.slice(homedir().length)}` : folder),
  };
}

const ONE_TOO_DEEP: Diagnostic = {
  code: "HOME_IS_SESSIONS_FOLDER",
  kind: "note",
  message: "The home is the folder that holds sessions/: give the one above.",
};

async function discover(host: Host, options: SourceOptions): Promise<{ discovery: Discovery; source: Source }> {
  const { homeOption, homeVariable } = HOSTS[host];
  const adapter = await adapterFor(host);
  const explicit = options.demo ? packageFile(`fixtures/demo/${host}`) : options[homeOption];
  const home = adapter.resolveHome(explicit);
  if (explicit?.trim() === "") throw new AfterrunError("BAD_SCOPE", `--${host}-home is blank`);
  const discovery = adapter.discover(home);
  const inherited = process.env[homeVariable]?.trim() ? homeVariable : "default";
  const origin = options.demo ? "--demo" : explicit === undefined ? inherited : `--${host}-home`;
  const { root, state, logs } = discovery;
  const diagnostics = state === "missing" && basename(home) === "sessions" ? [ONE_TOO_DEEP] : discovery.diagnostics;
  return { discovery, source: { kind: host, origin, folder: root, state, logs: logs.length, diagnostics } };
}

export async function findSources(options: SourceOptions, gates: Gates): Promise<Found> {
  const hosts = await Promise.all(hostsOf(options.platform).map((host) => discover(host, options)));
  const { source, executions } = await findExecutions(options, gates);
  return {
    sources: [...hosts.map((host) => host.source), ...(source ? [source] : [])],
    discoveries: hosts.map(({ discovery }) => discovery),
    executions,
  };
}

export async function listSources(options: SourceOptions = {}): Promise<SourceList> {
  return { version: 1, sources: (await findSources(options, {})).sources.map(withShownFolder) };
}
