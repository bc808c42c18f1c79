import { posix, win32 } from "node:path";
import { type Host, isNameShaped, sha256 } from "@afterrun/contracts";
import { isWindowsPath } from "./workspace.ts";

/** The qsr1 reference. The workspace is the session's own, so the result is the same wherever the command runs. */
export function sessionRef(host: Host, cwd: string | null, sessionId: string): string {
  const workspace = cwd === null ? "<unscoped-workspace>" : (isWindowsPath(cwd) ? win32 : posix).resolve("/", cwd);
  return `qsr1-${sha256(["better-harness-session-ref-v1", host, workspace, sessionId.trim()].join("\0")).slice(0, 24)}`;
}

/** An unknown type's name or an error code as it may be shown: itself if it is shaped like a name, else a digest. */
export function nameOrDigest(name: string): string {
  return isNameShaped(name) ? name : `unknown:${sha256(name).slice(0, 12)}`;
}
