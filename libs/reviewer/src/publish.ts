import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { NEW_SYNCED_FILE, stagingPath, syncDirectory } from "@afterrun/archive";
import { systemErrorCode } from "@afterrun/contracts";

/** Makes a folder appear together with its one file, durably. False, with nothing changed, if it holds one already. */
export function publishFolder(folder: string, fileName: string, content: string): boolean {
  const staging = stagingPath(dirname(folder));
  try {
    mkdirSync(staging, 0o700);
    writeFileSync(join(staging, fileName), content, NEW_SYNCED_FILE);
    syncDirectory(staging);
    renameSync(staging, folder);
    return true;
  } catch (error) {
    if (["ENOTEMPTY", "EEXIST"].includes(systemErrorCode(error) ?? "")) return false;
    throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
    syncDirectory(dirname(folder));
  }
}

/** Gives a folder's file new content in one step, so that neither a kill nor a full disk can leave half of it. */
export function replaceFile(folder: string, fileName: string, content: Uint8Array): void {
  const staging = stagingPath(dirname(folder));
  try {
    writeFileSync(staging, content, NEW_SYNCED_FILE);
    renameSync(staging, join(folder, fileName));
    syncDirectory(folder);
  } finally {
    rmSync(staging, { force: true });
  }
}
