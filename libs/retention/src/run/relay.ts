import { spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { systemErrorCode } from "@afterrun/contracts";
import { toolEnvironment } from "./system-tools.ts";

/** After the command has exited, its own last bytes are already in the pipe. These bound the wait for anyone else's. */
const QUIET_MS = 100;
const MAX_LINGER_MS = 1000;
const MAX_LINGER_BYTES = 2 * 1024 * 1024;

/** Passes one of the command's streams on, at the pace of whoever reads it, and shows each chunk to an observer. */
export class Relay {
  /** Why the stream could not be passed on. A reader that has left is not a failure. */
  failure: Error | undefined;

  readonly #source: Readable;
  readonly #target: Writable;
  #hasExited = false;

  constructor(source: Readable, target: Writable, observe: (bytes: Buffer) => void) {
    this.#source = source;
    this.#target = target;
    source.on("data", (bytes: Buffer) => {
      observe(bytes);
      if (!target.write(bytes) && !this.#hasExited) source.pause();
    });
    source.on("error", () => {});
    target.on("drain", () => this.#hasExited || source.resume());
    // Closing our end gives the command the SIGPIPE that it would have had.
    target.removeAllListeners("error").on("error", (error) => {
      if (!["EPIPE", "ECONNRESET"].includes(systemErrorCode(error) ?? "")) this.failure ??= error;
      source.destroy();
    });
  }

  /** Call once the command has exited. False if a process that it left behind still holds the stream open. */
  readToEnd(): Promise<boolean> {
    const source = this.#source;
    this.#hasExited = true;
    if (source.destroyed) return Promise.resolve(true);
    return new Promise((resolve) => {
      const deadline = performance.now() + MAX_LINGER_MS;
      let bytesLeft = MAX_LINGER_BYTES;
      let chunks = 0;
      const stop = (hasEnded: boolean): void => {
        clearTimeout(quiet);
        source.off("data", onData).pause();
        resolve(hasEnded);
      };
      const onData = (bytes: Buffer): void => {
        chunks++;
        bytesLeft -= bytes.length;
        if (bytesLeft < 0) stop(false);
        else if (performance.now() < deadline) quiet.refresh();
      };
      // A busy process runs a late timer before it polls, so look once more before giving up.
      const quiet = setTimeout(() => {
        const seen = chunks;
        setImmediate(() => (chunks === seen ? stop(source.readableEnded) : quiet.refresh()));
      }, QUIET_MS);
      source
        .on("data", onData)
        .once("close", () => stop(true))
        .resume();
    });
  }

  /** Leaves a `cat` to carry a background process's output, starting once this process has exited. */
  handOver(): void {
    // What was read ahead is passed on first. The spawn then stops our own reading.
    while (this.#source.read() !== null);
    const carrier = spawn("/bin/sh", ["-c", "read -r _ <&3; exec cat"], {
      stdio: [this.#source, this.#target, "ignore", "pipe"],
      env: toolEnvironment(),
      cwd: "/",
      detached: true,
    });
    carrier.on("error", () => {});
  }

  /** Settles once the reader has taken everything, or has left. */
  delivered(): Promise<unknown> {
    const target = this.#target;
    return new Promise((resolve) => (target.writableLength === 0 ? setImmediate(resolve) : target.write("", resolve)));
  }
}
