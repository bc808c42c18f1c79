import { execFileSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Bench, type Home, OLDEST_NODE, scanOf, seconds, type Table, times } from "./bench.ts";
import { type Invocation, race } from "./measure.ts";

const TOKSCALE = `@tokscale/cli-${process.platform}-${process.arch}${process.platform === "linux" ? "-gnu" : ""}`;
const PEERS = ["@qoder-ai/better-harness@0.6.6", `${TOKSCALE}@4.17.0`, "ccusage@20.0.24"];

function installPeers(bench: Bench): string {
  const modules = join(bench.folder("peers"), "node_modules");
  const args = [
    "install",
    "--prefix",
    bench.folder("peers"),
    "--ignore-scripts",
    "--prefer-offline",
    "--loglevel=error",
    ...PEERS,
  ];
  if (!existsSync(modules)) execFileSync("npm", args, { stdio: ["ignore", "ignore", "inherit"] });
  return modules;
}

/** Every tool reads the same copy, laid out as the peers expect it, offline and with a scratch HOME. */
export function compareWithPeers(bench: Bench, { host, path }: Home): Table {
  const modules = installPeers(bench);
  const layout = bench.folder(`layout ${host}`);
  const home = { host, path: join(layout, host === "dsh" ? ".dsh" : ".pi/agent") };
  cpSync(join(path, "sessions"), join(home.path, "sessions"), { recursive: true });
  const peer = (name: string, command: string[]): Invocation => ({
    command,
    env: {
      HOME: bench.folder(name),
      XDG_CONFIG_HOME: bench.folder(name),
      XDG_CACHE_HOME: bench.folder(name),
      TOKSCALE_PRICING_CACHE_ONLY: "1",
    },
  });
  const tokscale = [
    join(modules, TOKSCALE, "bin/tokscale"),
    "models",
    "--json",
    "--no-spinner",
    "-c",
    host,
    "--home",
    layout,
  ];
  const harness = [join(modules, "@qoder-ai/better-harness/scripts/session-analysis.mjs"), "facts", "--platform", host];
  const ccusage = [
    join(modules, ".bin/ccusage"),
    "pi",
    "session",
    "--json",
    "--offline",
    "--pi-path",
    join(home.path, "sessions"),
  ];

  const { cold, warm, oldest, ...peers } = race<"cold" | "warm" | "oldest">(
    {
      cold: bench.node(scanOf(home)),
      warm: bench.node(scanOf(home), { data: `peers-${host}` }),
      oldest: bench.node(scanOf(home), { node: OLDEST_NODE }),
      ...(host === "dsh"
        ? {
            "Better Harness": peer("harness", [
              process.execPath,
              ...harness,
              "--dsh-home",
              home.path,
              "--workspace",
              "/",
              "--limit",
              "5000",
            ]),
          }
        : { ccusage: peer("ccusage", ccusage) }),
      ...{
        "tokscale, cold": {
          ...peer("tokscale cold", tokscale),
          prepare: () => rmSync(bench.folder("tokscale cold"), { recursive: true }),
        },
        "tokscale, warm": peer("tokscale warm", tokscale),
        "Only decode and JSON.parse": bench.node([join(import.meta.dirname, "floor.mjs"), home.path]),
      },
    },
    bench.rounds,
  );
  return [
    [host, "Time", `afterrun cold, ${seconds(cold)}`, `warm, ${seconds(warm)}`, `cold on Node 20, ${seconds(oldest)}`],
    ...Object.entries<number>(peers).map(([name, ms]) => [
      name,
      seconds(ms),
      ...[cold, warm, oldest].map((ours) => times(ms / ours)),
    ]),
  ];
}
