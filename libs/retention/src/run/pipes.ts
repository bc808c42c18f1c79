import { execFileSync } from "node:child_process";
import { constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toolEnvironment } from "./system-tools.ts";

export interface Pipe {
  reader: Socket;
  /** For the child. The caller closes it after the spawn. */
  writer: number;
}

/**
 * Real pipes for stdout and stderr, or undefined if none can be made. Node's own are sockets, on which a shell's
 * `> /dev/stderr` fails and a reader that leaves gives an error in place of SIGPIPE.
 */
export function openPipes(): [Pipe, Pipe] | undefined {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "afterrun-"));
    const paths = [join(folder, "stdout"), join(folder, "stderr")] as const;
    execFileSync("mkfifo", paths, { stdio: "ignore", env: toolEnvironment() });
    return [openPipe(paths[0]), openPipe(paths[1])];
  } catch {
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

function openPipe(path: string): Pipe {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  return { reader: new Socket({ fd, readable: true, writable: false }), writer };
}
