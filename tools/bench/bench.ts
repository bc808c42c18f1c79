import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Host, packageFile } from "@afterrun/contracts";
import type { HomeShape } from "./inputs.ts";
import type { Invocation } from "./measure.ts";

export const CLI: string = packageFile("dist/cli.js");
export const OLDEST_NODE: string = packageFile("tools/oldest-node/node_modules/.bin/node");

const SHAPES = {
  "one log": { host: "dsh", logs: 1, steps: 16, outputBytes: 3000 },
  "100 DSH logs": { host: "dsh", logs: 100, steps: 13, outputBytes: 3000 },
  "1,000 DSH logs": { host: "dsh", logs: 1000, steps: 13, outputBytes: 3000 },
  "10,000 DSH logs": { host: "dsh", logs: 10_000, steps: 13, outputBytes: 3000 },
  "20,000 DSH logs": { host: "dsh", logs: 20_000, steps: 4, outputBytes: 1000 },
  "10,000 short runs": { host: "dsh", logs: 10_000, steps: 2, outputBytes: 500 },
  "20 pi logs": { host: "pi", logs: 20, steps: 448, outputBytes: 1500 },
  "200 pi logs": { host: "pi", logs: 200, steps: 448, outputBytes: 1500 },
  "a log of 10,000 calls": { host: "pi", logs: 1, steps: 10_000, outputBytes: 1500 },
  "a DSH log of 1 GB": { host: "dsh", logs: 1, steps: 56_000, outputBytes: 20_000 },
  "a pi log of 1 GB": { host: "pi", logs: 1, steps: 66_000, outputBytes: 20_000 },
} satisfies Record<string, HomeShape>;

export type InputName = keyof typeof SHAPES;

export interface Home {
  host: Host;
  path: string;
}

export type Table = [header: string[], ...rows: string[][]];

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 1000 ? 3 : 2)} s`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 3 ? 2 : 1)}x`;

/** What the parts of the benchmark share: a scratch folder, the inputs made so far, and the ways to run afterrun. */
export class Bench {
  readonly scratch: string;
  readonly rounds: number;
  readonly #made = new Set<InputName>();

  constructor(scratch: string, rounds: number) {
    this.scratch = scratch;
    this.rounds = rounds;
  }

  folder(name: string): string {
    const path = join(this.scratch, name.replaceAll(/\W+/g, "-"));
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return path;
  }

  home(name: InputName): Home {
    const home = { host: SHAPES[name].host, path: this.folder(name) };
    // In a process of its own: a child inherits its parent's peak memory, and a large parent is slow to start one.
    if (!this.#made.has(name))
      execFileSync(process.execPath, [join(import.meta.dirname, "inputs.ts"), home.path, JSON.stringify(SHAPES[name])]);
    this.#made.add(name);
    return home;
  }

  /** `data` names an AFTERRUN_HOME that is kept between runs. Without it each run starts with an empty one. */
  node(args: string[], { data, node = process.execPath }: { data?: string; node?: string } = {}): Invocation {
    const AFTERRUN_HOME = join(this.folder("data"), data ?? "cold");
    const prepare = (): void => rmSync(AFTERRUN_HOME, { recursive: true, force: true });
    return {
      command: [node, ...args],
      env: { AFTERRUN_HOME, HOME: this.folder("user") },
      ...(data === undefined && { prepare }),
    };
  }
}

export const scopeOf = ({ host, path }: Home): string[] => [
  "--platform",
  host,
  `--${host}-home`,
  path,
  "--all-workspaces",
];
export const scanOf = (home: Home): string[] => [CLI, "scan", ...scopeOf(home), "--format", "json"];
