import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** A path as a person types it: relative to the current directory, or starting with `~`. */
export function resolveUserPath(path: string): string {
  return resolve(/^~(?:$|[/\\])/.test(path) ? join(homedir(), path.slice(2)) : path);
}

/** The path in an environment variable, or `fallback` when the variable is unset or blank. */
export function pathFromEnvironment(variable: string, fallback: string): string {
  const value = process.env[variable];
  return resolveUserPath(value?.trim() ? value : fallback);
}

/** Where afterrun keeps its own `cache/`, `archive/` and `executions/`. */
export function afterrunHome(): string {
  return pathFromEnvironment("AFTERRUN_HOME", "~/.afterrun");
}
