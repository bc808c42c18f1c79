import * as programs from "./programs.ts";
import { type Invocation, invocationsOf } from "./syntax.ts";

export interface Check {
  kind: programs.CheckKind;
  /** The same for every run of this check, however its output is piped. */
  identity: string;
  /** False when a pipe, `;` or `||` hides its exit status. */
  setsStatus: boolean;
  /** Whether nothing else on the line is likely to be the cause of a failure. */
  ownsFailure: boolean;
}

/** What a command line does, as far as its words say. */
export interface ShellMeaning {
  /** Its last test, build or lint command. */
  check: Check | undefined;
  waits: boolean;
  answersWithOne: boolean;
  changesFiles: boolean;
  /** Whether the files will have changed even if the line then failed. */
  changesFirst: boolean;
  /** The files that it is known to edit. */
  editedPaths: string[];
  /** Whether it runs anything but inspection after its last edit. */
  runs: boolean;
  /** The line without the filters that only shape its output. */
  identity: string;
}

const KINDS = ["test", "lint", "build"] as const;
const MAX_PARSED_LENGTH = 256 * 1024;
const MAX_REMEMBERED = 2000;
const MAX_REMEMBERED_LENGTH = 1000;

function checkKindOf({ words, line }: Invocation): programs.CheckKind | undefined {
  if (programs.ASKS_FOR_HELP.test(line)) return undefined;
  const direct = KINDS.find((kind) => programs.CHECKS[kind].test(line));
  if (direct || !programs.TASK_RUNNERS.test(line)) return direct;
  if (programs.BUILDS_BY_DEFAULT.test(line)) return "build";
  if (programs.NOT_A_TASK.test(line)) return undefined;
  const tasks = words.slice(1, 9).filter((word) => !word.startsWith("-") && !word.includes("/"));
  return tasks.map((task) => KINDS.find((kind) => programs.TASK_NAMES[kind].test(task))).find(Boolean);
}

function editedPathsOf({ words, line, outputs, input }: Invocation, isCheck: boolean): string[] {
  const inPlace = programs.EDITS_IN_PLACE.test(line) && words.length > 1 ? words.slice(-1) : [];
  const patched =
    words[0] === "apply_patch" || line.startsWith("git apply") || words[0] === "patch" ? patchedPaths(input) : [];
  return [...inPlace, ...patched, ...(isCheck ? [] : outputs)].filter((path) => !programs.BY_PRODUCT.test(path));
}

export function patchedPaths(patch: string): string[] {
  return Array.from(patch.matchAll(/^(?:\*\*\* (?:Add|Update|Delete) File:|\+\+\+) (\S.*)$/gm), ([, path = ""]) =>
    path.trim(),
  );
}

function changesUnnamedFiles({ words, line, input }: Invocation): boolean {
  if (programs.INTERPRETERS.test(line) && programs.SCRIPT_WRITES.test(words.join(" ") + input)) return true;
  const operands = words.slice(1).filter((word) => !word.startsWith("-"));
  const clearsByProducts =
    /^(?:rm|mkdir)$/.test(words[0] ?? "") && operands.every((path) => programs.BY_PRODUCT.test(path));
  return !clearsByProducts && !line.includes(" --check") && programs.CHANGES_FILES.test(line);
}

function interpret(commandLine: string): ShellMeaning {
  const invocations = invocationsOf(commandLine.slice(0, MAX_PARSED_LENGTH));
  const meaning: ShellMeaning = {
    check: undefined,
    waits: false,
    answersWithOne: false,
    changesFiles: false,
    changesFirst: false,
    editedPaths: [],
    runs: false,
    identity: "",
  };
  let folder = "";
  let pipesCheck = false;
  for (const invocation of invocations) {
    const { words, line, setsStatus, isPipedInto } = invocation;
    const kind = checkKindOf(invocation);
    pipesCheck = kind !== undefined || (pipesCheck && isPipedInto);
    const answers = programs.ANSWERS_WITH_ONE.test(line);
    const edited = pipesCheck && kind === undefined ? [] : editedPathsOf(invocation, kind !== undefined);
    const changes = edited.length > 0 || changesUnnamedFiles(invocation);
    const runs = kind !== undefined || !(answers || changes || programs.INSPECTS.test(line));

    if (words[0] === "cd") folder = words[1] ?? "";
    if (kind)
      meaning.check = {
        kind,
        identity: `${folder} ${line.replace(/^(\w+) run /, "$1 ")}`,
        setsStatus,
        ownsFailure: setsStatus,
      };
    else if (meaning.check && setsStatus && (runs || answers || changes)) meaning.check.ownsFailure = false;
    if (setsStatus && (answers || runs)) meaning.answersWithOne = answers && !meaning.check?.setsStatus;
    meaning.waits ||= programs.WAITS.test(line);
    meaning.changesFirst ||= meaning.changesFiles && runs;
    meaning.changesFiles ||= changes;
    for (const path of edited) meaning.editedPaths.push(path);
    meaning.runs = runs || (meaning.runs && edited.length === 0);
    if (!(isPipedInto && programs.DISPLAY_FILTERS.test(line)))
      meaning.identity += JSON.stringify([words, invocation.input]);
  }
  // Environment prefixes are taken off the words, yet a new one is a new try.
  meaning.identity =
    invocations.length === 0
      ? commandLine
      : meaning.identity + (commandLine.match(/\b[A-Z_]\w{0,63}=\S*/g) ?? []).join();
  return meaning;
}

const remembered = new Map<string, ShellMeaning>();

export function meaningOf(commandLine: string): ShellMeaning {
  let meaning = remembered.get(commandLine);
  if (!meaning) {
    meaning = interpret(commandLine);
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    if (commandLine.length <= MAX_REMEMBERED_LENGTH) remembered.set(commandLine, meaning);
  }
  return meaning;
}
