import { createInterface, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { MAX_NOTE_UNITS } from "@afterrun/reviewer";

/** Keys on which readline would close, suspend the process or wait for more. */
const UNSAFE_WITH_CTRL = new Set(["c", "d", "z", "l"]);

/** A line being typed. readline does the editing, unseen, and the debrief draws the result. */
export class NoteEditor {
  readonly #readline: Interface = createInterface({ input: new PassThrough(), terminal: true, historySize: 0 });

  constructor(text: string) {
    this.#readline.write(text);
  }

  get text(): string {
    return this.#readline.line;
  }

  get cursor(): number {
    return this.#readline.cursor;
  }

  type(key: Key): void {
    const isBreak = key.name === "return" || key.name === "enter" || key.name === "tab";
    const typed = isBreak ? " " : /^\P{Cc}+$/u.test(key.sequence ?? "") ? key.sequence : undefined;
    if (typed === undefined) {
      if (!(key.ctrl && UNSAFE_WITH_CTRL.has(key.name ?? ""))) this.#readline.write(null, key);
    } else if (this.text.length + typed.length <= MAX_NOTE_UNITS) this.#readline.write(typed);
  }
}
