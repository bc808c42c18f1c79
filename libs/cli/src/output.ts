import { systemErrorCode } from "@afterrun/contracts";
import type { Block } from "./blocks.ts";
import type { Format } from "./options.ts";

/** Writes to standard output. A reader that has had enough, as `| head` has, is no error. */
export function print(text: string): Promise<void> {
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => {});
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error && systemErrorCode(error) !== "EPIPE" ? reject(error) : resolve()));
  });
}

/** Prints a result as JSON, or as the blocks that `view` makes of it. JSON is indented only for a person to read. */
export async function printResult(
  result: unknown,
  format: Format,
  view: () => Block[] | Promise<Block[]>,
): Promise<void> {
  if (format === "json") return print(`${JSON.stringify(result, null, process.stdout.isTTY ? 2 : 0)}\n`);
  const render =
    format === "markdown" ? (await import("./markdown.ts")).renderMarkdown : (await import("./terminal.ts")).renderText;
  return print(render(await view()));
}

const PROGRESS_DELAY_MS = 500;
const PROGRESS_INTERVAL_MS = 100;

/** Shows progress on a terminal once `work` has taken long enough to need it, and wipes it afterwards. */
export async function withProgress<T>(
  work: (onProgress?: (done: number, total: number, doing?: string) => void) => Promise<T>,
): Promise<T> {
  const { isatty } = process.getBuiltinModule("node:tty");
  if (!isatty(2)) return work();
  let nextAt = Date.now() + PROGRESS_DELAY_MS;
  let shown = false;
  try {
    return await work((done, total, doing = "Reading logs") => {
      if (Date.now() < nextAt) return;
      nextAt = Date.now() + PROGRESS_INTERVAL_MS;
      shown = true;
      process.stderr.write(`\r${doing}: ${done} of ${total}\x1b[K`);
    });
  } finally {
    if (shown) process.stderr.write("\r\x1b[K");
  }
}
