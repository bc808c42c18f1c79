import { basename } from "node:path";
import { isatty } from "node:tty";

const LAUNCHERS = /^(?:env|node|nodejs|bun|npx|bunx|pnpx|npm|pnpm|yarn)$/;
const LAUNCHER_WORDS = /^(?:-.*|\w+=.*|exec|dlx)$/s;
const PI_PACKAGE = /(?:^|\/)pi-coding-agent(?:@[^/]*|\/.*cli\.js)?$/;
const SUBCOMMANDS = new Set(["install", "remove", "uninstall", "update", "list", "config", "auth", "mcp"]);
const SESSION_FLAGS = /^(?:-[cr]|--(?:session|session-id|session-dir|no-session|continue|resume|fork))(?:=|$)/;
const PRINTING_FLAGS = new Set(["-p", "--print", "-h", "--help", "-v", "--version", "--list-models", "--export"]);

export interface PiCommand {
  /** Where pi's own arguments start. */
  argumentsAt: number;
  /** False for `pi install` and the like. */
  startsSession: boolean;
  /** The first of pi's flags that chooses a session. */
  sessionFlag: string | undefined;
  /** The value of `--session`. */
  session: string | undefined;
  isInteractive: boolean;
}

/** What a command line tells about pi, run directly or through a launcher such as npx. Undefined if it is not pi. */
export function readPiCommand(command: readonly string[]): PiCommand | undefined {
  const place = command.findIndex(
    (word, at) => !LAUNCHERS.test(basename(word)) && !(at > 0 && LAUNCHER_WORDS.test(word)),
  );
  const program = command[place] ?? "";
  if (basename(program) !== "pi" && !PI_PACKAGE.test(program)) return undefined;
  const all = command.slice(place + 1);
  const options = all.includes("--") ? all.slice(0, all.indexOf("--")) : all;
  const valueOf = (flag: string): string | undefined =>
    options.includes(flag) ? options[options.lastIndexOf(flag) + 1] : undefined;
  const isPrinting = options.some((word) => PRINTING_FLAGS.has(word)) || (valueOf("--mode") ?? "text") !== "text";
  return {
    argumentsAt: place + 1,
    startsSession: !SUBCOMMANDS.has(all[0] ?? ""),
    sessionFlag: options.find((word) => SESSION_FLAGS.test(word))?.split("=")[0],
    session: valueOf("--session"),
    isInteractive: !isPrinting && isatty(0) && isatty(1),
  };
}
