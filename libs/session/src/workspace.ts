import { realpathSync } from "node:fs";
import { posix, win32 } from "node:path";

export const isWindowsPath = (path: string): boolean => /^(?:[A-Za-z]:[/\\]|\\\\)/.test(path);

/** Absolute on the system that wrote it, which need not be this one. */
export const isAbsoluteAnywhere = (path: string): boolean =>
  !path.includes("\0") && (path.startsWith("/") || isWindowsPath(path));

export function lastSegment(path: string): string {
  return (isWindowsPath(path) ? win32 : posix).basename(path) || path;
}

/** With symlinks resolved as far as the path still exists on this machine. */
function canonical(path: string): string {
  const flavour = isWindowsPath(path) ? win32 : posix;
  if (isWindowsPath(path) !== (process.platform === "win32")) return flavour.normalize(path);
  try {
    return realpathSync.native(path);
  } catch {
    const parent = flavour.dirname(path);
    return parent === path ? path : flavour.join(canonical(parent), flavour.basename(path));
  }
}

/** Windows paths ignore case and the direction of slashes. The closing slash keeps `/a/shop` from matching `/a/shop-admin`. */
function comparable(path: string): string {
  const real = canonical(path);
  const uniform = isWindowsPath(real)
    ? real
        .replace(/^\\\\\?\\/, "")
        .replaceAll("\\", "/")
        .toLowerCase()
    : real;
  return uniform.endsWith("/") ? uniform : `${uniform}/`;
}

/** Answers whether a session's `cwd` is the workspace or lies below it. */
export function workspaceMatcher(workspace: string): (cwd: string) => boolean {
  const prefix = comparable(workspace);
  const answers = new Map<string, boolean>();
  return (cwd) => {
    if (!answers.has(cwd)) answers.set(cwd, isAbsoluteAnywhere(cwd) && comparable(cwd).startsWith(prefix));
    return answers.get(cwd) === true;
  };
}
