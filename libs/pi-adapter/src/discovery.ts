import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { systemErrorCode } from "@afterrun/contracts";
import type { Discovery, LogFile } from "@afterrun/session";
import { Diagnostics, defect } from "./diagnostics.ts";

/** Every `.jsonl` below `sessions/`, at any depth, since extensions keep their sessions in folders of their own. */
export function discoverPiLogs(home: string): Discovery {
  const root = join(home, "sessions");
  const logs: LogFile[] = [];
  const diagnostics = new Diagnostics();
  let state: Discovery["state"] = "found";
  const folders = [""];
  for (const folder of folders) {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(join(root, folder), { withFileTypes: true });
    } catch (error) {
      const code = systemErrorCode(error);
      if (folder === "") state = code === "ENOENT" || code === "ENOTDIR" ? "missing" : "unreadable";
      if (state !== "missing") diagnostics.note("PI_FOLDER_UNREADABLE", `a folder cannot be listed (${code})`);
    }
    for (const entry of entries) {
      const name = folder + entry.name;
      if (entry.isDirectory()) folders.push(`${name}/`);
      else if (name.endsWith(".jsonl")) logs.push(logFile(root, name, entry));
      else if (entry.isSymbolicLink()) diagnostics.note("PI_LINK_NOT_FOLLOWED", "a symbolic link was not followed");
    }
  }
  logs.sort((a, b) => (a.name < b.name ? -1 : 1));
  return { host: "pi", root, state, logs, diagnostics: diagnostics.list() };
}

function logFile(root: string, name: string, entry: Dirent): LogFile {
  const log: LogFile = { host: "pi", path: join(root, name), name };
  if (entry.isFile()) return log;
  const cause = entry.isSymbolicLink() ? "is a symbolic link, which is not followed" : "is not a regular file";
  return { ...log, refusal: defect("PI_NOT_A_FILE", `the log ${cause}`) };
}
