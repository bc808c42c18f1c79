import { type Command, type CompoundList, type PipelineNode, parse, type Redirection, type Statement } from "unbash";
import { PLACING_WRAPPERS, WRAPPERS } from "./programs.ts";

/** One program that a command line runs, with its wrappers and environment prefixes taken off. */
export interface Invocation {
  /** As it was written, with its folder and its container. */
  program: string;
  /** The program's base name, then its arguments. */
  words: string[];
  /** The words, joined and bounded, for the tables. */
  line: string;
  /** Where its output is redirected to. */
  outputs: string[];
  /** Its here-document, or the name of the file that it reads. */
  input: string;
  /** Whether its failing would make the whole command line fail. */
  setsStatus: boolean;
  isPipedInto: boolean;
}

const MAX_LINE_LENGTH = 300;
const MAX_SHELL_DEPTH = 3;
const MAX_OPEN_SUBSTITUTIONS = 32;

const lineOf = (words: string[]): string => words.join(" ").slice(0, MAX_LINE_LENGTH);

function unwrapped([program = "", ...args]: string[]): Pick<Invocation, "program" | "words" | "line"> {
  const words = [program.slice(program.lastIndexOf("/") + 1).replace(/\.(?:exe|cmd|bat)$|@[\w.]{1,16}$/, ""), ...args];
  const line = lineOf(words);
  for (const [wrapper, valued] of WRAPPERS) {
    const match = wrapper.exec(line)?.[0];
    if (!match) continue;
    let start = match.trim().split(" ").length;
    while (/^-|^\w+=/.test(words[start] ?? "")) start += valued?.test(words[start] ?? "") ? 2 : 1;
    if (start >= words.length) continue;
    const inner = unwrapped(words.slice(start, start + 64));
    return PLACING_WRAPPERS.test(match) ? { ...inner, program: match + inner.program } : inner;
  }
  return { program, words, line };
}

const targetsOf = (redirects: readonly Redirection[], operator: RegExp): string[] =>
  redirects.flatMap((each) => (operator.test(each.operator) && "target" in each ? (each.target?.value ?? []) : []));

const outputsOf = (redirects: readonly Redirection[]): string[] => targetsOf(redirects, /^&?>[>|]?$/);

const inputOf = (redirects: readonly Redirection[]): string =>
  redirects.find((each) => each.type === "HereDoc")?.body.text ?? targetsOf(redirects, /^<(?:<<)?$/).join();

/** Walks a command line in the order that it runs, tracking which failures reach its exit status. */
class Walk {
  readonly invocations: Invocation[] = [];
  #failsOnPipe = false;
  #failsOnAny = false;
  #depth = 0;

  list({ commands }: Pick<CompoundList, "commands">, setsStatus: boolean): void {
    for (const [index, statement] of commands.entries())
      this.#statement(statement, setsStatus && (this.#failsOnAny || index === commands.length - 1));
  }

  #statement({ command, background }: Statement, setsStatus: boolean): void {
    const counts = setsStatus && !background;
    if (command.type !== "AndOr") return this.#node(command, counts, false);
    const lastOr = command.operators.lastIndexOf("||");
    for (const [index, member] of command.commands.entries()) this.#node(member, counts && index > lastOr, false);
  }

  #node(node: PipelineNode | CompoundList, setsStatus: boolean, isPipedInto: boolean): void {
    switch (node.type) {
      case "Command":
        return this.#command(node, setsStatus, isPipedInto);
      case "Pipeline": {
        const counts = setsStatus && !node.prefixes.some(({ type }) => type === "Negation");
        for (const [index, member] of node.commands.entries())
          this.#node(member, counts && (this.#failsOnPipe || index === node.commands.length - 1), index > 0);
        return;
      }
      case "Redirected":
        this.#node(node.command, setsStatus, isPipedInto);
        // What a group writes is put down to its last program.
        for (const path of outputsOf(node.redirects)) this.invocations.at(-1)?.outputs.push(path);
        return;
      case "Subshell":
      case "BraceGroup":
        return this.list(node.body, setsStatus);
      case "If":
        for (const branch of [node, ...node.elif]) {
          this.list(branch.clause, false);
          this.list(branch.then, false);
        }
        return node.else && this.list(node.else, false);
      case "While":
        this.list(node.clause, false);
        return this.list(node.body, false);
      case "For":
      case "ArithmeticFor":
        return this.list(node.body, false);
      case "TestCommand":
        this.invocations.push({ ...unwrapped(["test"]), outputs: [], input: "", setsStatus, isPipedInto });
    }
  }

  #command({ name, args, redirects }: Command, setsStatus: boolean, isPipedInto: boolean): void {
    if (!name) return;
    const { program, words, line } = unwrapped(
      [name, ...args].map((word) => (word.type === "Word" ? word.value : word.text)),
    );
    if (words[0] === "set") {
      this.#failsOnPipe ||= /-\w*o pipefail/.test(line);
      this.#failsOnAny ||= / -\w*e/.test(line);
    }
    if (/^(?:ba|z)?sh -\w*c /.test(line) && this.#depth++ < MAX_SHELL_DEPTH)
      return this.list(parse(words[2] ?? ""), setsStatus);
    this.invocations.push({
      program,
      words,
      line,
      outputs: outputsOf(redirects),
      input: inputOf(redirects),
      setsStatus,
      isPipedInto,
    });
  }
}

/** The parser reads the rest of the line again for each substitution that is left open. */
function beforeDeepNesting(commandLine: string): string {
  let depth = 0;
  for (const { 0: token, index } of commandLine.matchAll(/\$[({]|[)}]/g)) {
    depth = Math.max(0, depth + (token.length === 2 ? 1 : -1));
    if (depth > MAX_OPEN_SUBSTITUTIONS) return commandLine.slice(0, index);
  }
  return commandLine;
}

/** Near enough for the tables: PowerShell's paths and its call operator are what Bash would misread. */
export const powerShellAsBash = (commandLine: string): string =>
  commandLine.replaceAll("\\", "/").replace(/(^|[;\n] ?)& /g, "$1");

export function invocationsOf(commandLine: string): Invocation[] {
  const walk = new Walk();
  walk.list(parse(beforeDeepNesting(commandLine)), true);
  return walk.invocations;
}
