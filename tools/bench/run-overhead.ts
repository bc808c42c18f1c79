import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { footprint, type Invocation, median, race, run } from "./measure.ts";

const GIGABYTE = 1e9;

export interface RunOverhead {
  /** `run -- true` less `true`: Node's own start and the synced writes at the end are both in it. */
  addedStartupMs: number;
  /** 1 GB through `run` into a pipe, start to exit. The bytes are all alike, so few chunks are written. */
  megabytesPerSecond: number;
  /** 60 MB of bytes that all differ, which is within the cap, so every one is hashed and synced before the exit. */
  retainedMegabytesPerSecond: number;
  /** Peak resident memory in MB. It is flat if the two agree. */
  peakMegabytes: { on100MB: number; on1GB: number };
}

/** Measures what `afterrun run` adds to a command, given the path of the command-line program. */
export function measureRunOverhead(cli: string, node: string = process.execPath): RunOverhead {
  const home = mkdtempSync(join(tmpdir(), "afterrun-bench-"));
  const env = { AFTERRUN_HOME: home, PI_GRANTS_EXECUTION_ARCHIVE: "" };
  const wrapped = (...command: string[]): Invocation => ({ command: [node, cli, "run", "--", ...command], env });
  const take = (bytes: number, file: string): string[] => ["head", "-c", String(bytes), file];
  const speed = (bytes: number, file: string): number => {
    const command = ["sh", "-c", `test $("$@" | wc -c) -eq ${bytes}`, "sh", ...wrapped(...take(bytes, file)).command];
    const times = [1, 2, 3].map(() => {
      rmSync(join(home, "archive"), { recursive: true, force: true });
      return run({ command, env }).ms;
    });
    return bytes / 1000 / median(times);
  };
  try {
    const noise = join(home, "noise");
    run({ command: ["sh", "-c", 'head -c 60000000 /dev/urandom > "$0"', noise] });
    const { alone, retained } = race({ alone: { command: ["true"] }, retained: wrapped("true") }, 21);
    const peak = (bytes: number): number => footprint(wrapped(...take(bytes, "/dev/urandom"))).megabytes;
    return {
      addedStartupMs: retained - alone,
      megabytesPerSecond: speed(GIGABYTE, "/dev/zero"),
      retainedMegabytesPerSecond: speed(60e6, noise),
      peakMegabytes: { on100MB: peak(GIGABYTE / 10), on1GB: peak(GIGABYTE) },
    };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
