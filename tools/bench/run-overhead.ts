import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { footprint, type Invocation, median, race, run } from "./measure.ts";

const NOISE_BYTES = 100e6;
const GIGABYTE = 1e9;

export interface RunOverhead {
  /** `run -- true` less `true`: Node's own start and the synced writes at the end are both in it. */
  addedStartupMs: number;
  /** 1 GB through `run` into a pipe, from start to exit. */
  megabytesPerSecond: number;
  /** Peak resident memory in MB. It is flat if the two agree. */
  peakMegabytes: { on100MB: number; on1GB: number };
}

/** Measures what `afterrun run` adds to a command, given the path of the command-line program. */
export function measureRunOverhead(cli: string, node: string = process.execPath): RunOverhead {
  const home = mkdtempSync(join(tmpdir(), "afterrun-bench-"));
  const env = { AFTERRUN_HOME: home, PI_GRANTS_EXECUTION_ARCHIVE: "" };
  const wrapped = (...command: string[]): Invocation => ({ command: [node, cli, "run", "--", ...command], env });
  const noise = join(home, "noise");
  /** Random bytes into an empty archive, so that every retained chunk is really written. */
  const printing = (bytes: number): Invocation => {
    rmSync(join(home, "archive"), { recursive: true, force: true });
    return wrapped("cat", ...Array<string>(bytes / NOISE_BYTES).fill(noise));
  };
  const counted = ["sh", "-c", `test $("$@" | wc -c) -eq ${GIGABYTE}`, "sh"];
  try {
    const { alone, retained } = race({ alone: { command: ["true"] }, retained: wrapped("true") }, 21);
    run({ command: ["sh", "-c", `head -c ${NOISE_BYTES} /dev/urandom > "$0"`, noise] });
    const times = [1, 2, 3].map(() => run({ command: [...counted, ...printing(GIGABYTE).command], env }).ms);
    const peak = (bytes: number): number => footprint(printing(bytes)).megabytes;
    return {
      addedStartupMs: retained - alone,
      megabytesPerSecond: GIGABYTE / 1000 / median(times),
      peakMegabytes: { on100MB: peak(NOISE_BYTES), on1GB: peak(GIGABYTE) },
    };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
