import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync } from "node:fs";
import type { Readable } from "node:stream";
import { openPipes } from "./pipes.ts";
import { Relay } from "./relay.ts";

export const OUTPUTS = ["stdout", "stderr"] as const;
export type Output = (typeof OUTPUTS)[number];

export interface Started {
  child: ChildProcess;
  /** Empty when the command has the terminal. */
  relays: Map<Output, Relay>;
  exit: Promise<[code: number | null, signal: NodeJS.Signals | null]>;
}

/** Starts a command on our own stdin, in our own process group. Rejects if it cannot be started. */
export async function startCommand(
  [program = "", ...args]: readonly string[],
  observe: ((output: Output, bytes: Buffer) => void) | undefined,
): Promise<Started> {
  const pipes = observe && openPipes();
  const outputs = OUTPUTS.map((_, at) => pipes?.[at]?.writer ?? (observe ? "pipe" : "inherit"));
  let child: ChildProcess;
  try {
    child = spawn(program, args, { stdio: ["inherit", ...outputs] });
  } finally {
    for (const pipe of pipes ?? []) closeSync(pipe.writer);
  }
  if (child.pid === undefined) await once(child, "spawn");
  // From here an error can only be a signal that we may not send.
  child.on("error", () => {});
  const relays = new Map<Output, Relay>();
  if (observe)
    for (const [at, output] of OUTPUTS.entries()) {
      const source = pipes?.[at]?.reader ?? (child[output] as Readable);
      relays.set(output, new Relay(source, process[output], (bytes) => observe(output, bytes)));
    }
  return { child, relays, exit: new Promise((resolve) => child.once("exit", (...ending) => resolve(ending))) };
}
