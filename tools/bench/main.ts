import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { type Host, resolveUserPath } from "@afterrun/contracts";
import { Command, Option } from "commander";
import { markdownTable } from "markdown-table";
import { Bench, type Home, type InputName, type Table } from "./bench.ts";
import { measureCommands, measureStart } from "./commands.ts";
import { measureRetention, measureReview } from "./features.ts";
import { compareWithPeers } from "./peers.ts";
import { measureGrowth, measureMemory } from "./scale.ts";

interface Flags {
  dshHome?: string;
  piHome?: string;
  only?: string[];
  rounds: number;
}

function homeOf(bench: Bench, host: Host, given: string | undefined, input: InputName): Home {
  return given === undefined ? bench.home(input) : { host, path: resolveUserPath(given) };
}

const PARTS: Record<string, (bench: Bench, flags: Flags) => Table | Promise<Table>> = {
  dsh: (bench, { dshHome }) => compareWithPeers(bench, homeOf(bench, "dsh", dshHome, "1,000 DSH logs")),
  pi: (bench, { piHome }) => compareWithPeers(bench, homeOf(bench, "pi", piHome, "200 pi logs")),
  start: measureStart,
  growth: measureGrowth,
  memory: measureMemory,
  commands: measureCommands,
  retention: measureRetention,
  review: measureReview,
};

const flags = new Command("bench")
  .option("--dsh-home <dir>", "compare with the peers on this home, not on a synthetic one")
  .option("--pi-home <dir>", "the same for pi")
  .addOption(new Option("--only <parts...>", "run only these").choices(Object.keys(PARTS)))
  .option("--rounds <n>", "timed runs of each command", Number, 5)
  .parse()
  .opts<Flags>();

const bench = new Bench(mkdtempSync(join(tmpdir(), "afterrun-bench-")), flags.rounds);
try {
  console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}\n`);
  for (const [name, part] of Object.entries(PARTS))
    if (flags.only?.includes(name) ?? true) console.log(`${markdownTable(await part(bench, flags))}\n`);
} finally {
  rmSync(bench.scratch, { recursive: true });
}
