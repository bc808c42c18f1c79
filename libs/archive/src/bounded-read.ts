import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from "node:fs";
import { systemErrorCode } from "@afterrun/contracts";
import { ArchiveError, unlessAbsent } from "./errors.ts";

/**
 * A whole regular file from a folder that nobody vouches for, or undefined if it is absent. It follows no link, waits
 * on no FIFO and allocates only the file's size. `check` sees the open file's status before anything is read.
 */
export function readBoundedFile(path: string, maxBytes: number, check?: (stats: Stats) => void): Buffer | undefined {
  const descriptor = unlessAbsent(() => openUnlinked(path));
  if (descriptor === undefined) return undefined;
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new ArchiveError("STORAGE_NOT_PRIVATE", `${path} is not a regular file`);
    check?.(stats);
    if (stats.size > maxBytes) throw new ArchiveError("STORAGE_TOO_LARGE", `${path} is larger than ${maxBytes} bytes`);
    const bytes = Buffer.allocUnsafe(stats.size);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, 0));
  } finally {
    closeSync(descriptor);
  }
}

function openUnlinked(path: string): number {
  try {
    return openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  } catch (cause) {
    if (systemErrorCode(cause) !== "ELOOP") throw cause;
    throw new ArchiveError("STORAGE_NOT_PRIVATE", `${path} is a symbolic link`, { cause });
  }
}
