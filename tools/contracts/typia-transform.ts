import { createRequire } from "node:module";
import { join } from "node:path";
import ts from "typescript";

type TypiaTransform = (
  program: ts.Program,
  options: { finite: boolean; undefined: boolean },
  extras: { addDiagnostic(diagnostic: ts.Diagnostic): number },
) => ts.TransformerFactory<ts.SourceFile>;

const transform: TypiaTransform = createRequire(import.meta.url)("typia/lib/transform").default;

const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  skipLibCheck: true,
  removeComments: true,
  // Else the order of a union depends on which other schemas are in the program.
  stableTypeOrdering: true,
  types: [],
  lib: ["lib.es2023.d.ts"],
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

/** Replaces the `typia.create*<T>()` calls in each source with code. One program serves them all. */
export function transformWithTypia(sources: string[]): string[] {
  const files = new Map(
    sources.map((source, index) => [join(import.meta.dirname, `virtual-${index}.ts`).replaceAll("\\", "/"), source]),
  );
  const host = ts.createCompilerHost(COMPILER_OPTIONS);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], COMPILER_OPTIONS, host);

  return [...files.keys()].map((path) => {
    const file = program.getSourceFile(path);
    const problems = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
    const extras = { addDiagnostic: (problem: ts.Diagnostic): number => problems.push(problem) };
    let javascript = "";
    const keep = (_path: string, text: string): void => {
      javascript = text;
    };
    program.emit(file, keep, undefined, false, {
      before: [transform(program, { finite: false, undefined: false }, extras)],
    });
    if (problems.length > 0)
      throw new Error(problems.map((problem) => ts.flattenDiagnosticMessageText(problem.messageText, "\n")).join("\n"));
    return javascript.replace(/^import typia.* from "typia";$/m, "");
  });
}
