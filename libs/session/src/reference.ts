import { posix, win32 } from "node:path";
import { type Host, isNameShaped, sha256 } from "@afterrun/contracts";
import { safeLabel } from "./safe-text.ts";
import { isWindowsPath } from "./workspace.ts";

/** The qsr1 reference. The workspace is the session's own, so the result is the same wherever the command runs. */
export function sessionRef(host: Host, cwd: string | null, sessionId: string): string {
  const workspace = cwd === null ? "<unscoped-workspace>" : (isWindowsPath(cwd) ? win32 : posix).resolve("/", cwd);
  return `qsr1-${sha256(["better-harness-session-ref-v1", host, workspace, sessionId.trim()].join("\0")).slice(0, 24)}`;
}

const digestOf = (name: string): string => `unknown:${sha256(name).slice(0, 12)}`;

/** A call's id, a provider or a preset as it may be shown: free text in such a field becomes a digest. */
export function safeIdentifier(text: string): string {
  return /^[\w.:|/@+=~-]*$/.test(text) ? safeLabel(text) : digestOf(text);
}

/** An unknown type's name or an error code as it may be shown: itself if it is shaped like a name, else a digest. */
export function nameOrDigest(name: string): string {
  return isNameShaped(name) ? name : digestOf(name);
}
