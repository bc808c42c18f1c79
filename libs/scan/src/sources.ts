import { homedir } from "node:os";
import { sep } from "node:path";
import { type Host, packageFile, type Source, type SourceList } from "@afterrun/contracts";
import { type Discovery, safeText } from "@afterrun/session";
import { adapterFor, HOSTS, hostsOf } from "./hosts.ts";
import type { SourceOptions } from "./options.ts";

export interface FoundSource {
  discovery: Discovery;
  source: Source;
}

function showFolder(folder: string): string {
  return safeText(folder.startsWith(homedir() + sep) ? `~${folder.slice(homedir().length)}` : folder);
}

async function findSource(host: Host, options: SourceOptions): Promise<FoundSource> {
  const { homeOption, homeVariable } = HOSTS[host];
  const adapter = await adapterFor(host);
  const explicit = options.demo ? packageFile(`fixtures/demo/${host}`) : options[homeOption];
  const discovery = adapter.discover(adapter.resolveHome(explicit));
  const inherited = process.env[homeVariable]?.trim() ? homeVariable : "default";
  const origin = options.demo ? "--demo" : explicit === undefined ? inherited : `--${host}-home`;
  const { root, state, logs, diagnostics } = discovery;
  const folder = showFolder(root);
  return { discovery, source: { kind: host, origin, folder, state, logs: logs.length, diagnostics } };
}

export function findSources(options: SourceOptions): Promise<FoundSource[]> {
  return Promise.all(hostsOf(options.platform).map((host) => findSource(host, options)));
}

export async function listSources(options: SourceOptions = {}): Promise<SourceList> {
  return { version: 1, sources: (await findSources(options)).map(({ source }) => source) };
}
