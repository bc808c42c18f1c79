import { AfterrunError, type Host } from "@afterrun/contracts";
import type { Adapter } from "@afterrun/session";

interface HostEntry {
  load(): Promise<Adapter>;
  homeOption: "dshHome" | "piHome";
  homeVariable: string;
}

/** Adapters load on first use, so a scan of one host never pays for the other. */
export const HOSTS: Record<Host, HostEntry> = {
  dsh: {
    load: async () => (await import("@afterrun/dsh-adapter")).dshAdapter,
    homeOption: "dshHome",
    homeVariable: "DSH_HOME",
  },
  pi: {
    load: async () => (await import("@afterrun/pi-adapter")).piAdapter,
    homeOption: "piHome",
    homeVariable: "PI_CODING_AGENT_DIR",
  },
};

const loaded: Partial<Record<Host, Promise<Adapter>>> = {};

export function adapterFor(host: Host): Promise<Adapter> {
  loaded[host] ??= HOSTS[host].load();
  return loaded[host];
}

export function hostsOf(platform: Host | undefined): Host[] {
  const all = Object.keys(HOSTS) as Host[];
  if (platform === undefined) return all;
  if (!all.includes(platform)) throw new AfterrunError("UNKNOWN_HOST", `unknown platform; use ${all.join(" or ")}`);
  return [platform];
}
