import { realpathSync } from "node:fs";
import { posix, win32 } from "node:path";

export const isWindowsPath = (path: string): boolean => /^(?:[A-Za-z]:[/\\]|\\\\)/.test(path);

/** No system has a longer path. */
const MAX_PATH_LENGTH = 4096;

/** Absolute on the system that wrote it, which need not be this one. */
export const isAbsoluteAnywhere = (path: string): boolean =>
  path.length <= MAX_PATH_LENGTH && !path.includes("\0") && (path.startsWith("/") || isWindowsPath(path));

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

/**
 * A folder and each one above it, the innermost last, in a form that compares with `===`. Symlinks are resolved, and
 * Windows paths ignore case and the direction of slashes. A session is in a workspace if its lineage holds it.
 */
export function folderLineage(path: string): string[] {
  const real = canonical(path);
  const uniform = isWindowsPath(real)
    ? real
        .replace(/^\\\\\?\\/, "")
        .replaceAll("\\", "/")
        .toLowerCase()
    : real;
  const segments = uniform.replace(/\/$/, "").split("/");
  return segments.map((_, index) => `${segments.slice(0, index + 1).join("/")}/`);
}
