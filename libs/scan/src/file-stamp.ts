import { lstatSync } from "node:fs";
import { systemErrorCode } from "@afterrun/contracts";
import type { LogFile } from "@afterrun/session";
import { shortDigest } from "./identity.ts";

export interface FileStamp {
  size: number;
  /** Changes whenever the log does. Undefined when that cannot be promised, so that the log is not cached. */
  key: string | undefined;
}

/** Taken before the log is read, so a write during the read leaves the stamp out of date, never the summary. */
export function stampOf(log: LogFile): FileStamp {
  try {
    const { dev, ino, size, mtimeMs, ctimeMs } = lstatSync(log.path);
    // A second write within one tick of the file system's clock would leave the times as they are.
    const isSettled = Math.abs(Date.now() - ctimeMs) >= (ctimeMs % 1000 === 0 ? 2000 : 20);
    // A refusal depends on the files around the log.
    if (log.refusal || !isSettled) return { size, key: undefined };
    return { size, key: shortDigest(`${dev} ${ino} ${size} ${mtimeMs} ${ctimeMs} ${log.name}`) };
  } catch (error) {
    if (systemErrorCode(error) === undefined) throw error;
    return { size: 0, key: undefined };
  }
}
