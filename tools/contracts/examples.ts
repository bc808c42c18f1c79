import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { SchemaSet } from "./schema-set.ts";

export type Verdict = "valid" | "invalid";

export const examplePath = (title: string, verdict: Verdict): string => `examples/${title}.${verdict}.jsonl`;

export function readExamples(fixtures: string, title: string, verdict: Verdict): unknown[] {
  const file = join(fixtures, examplePath(title, verdict));
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  return lines.map((line): unknown => JSON.parse(line));
}

/** Runs the generated validators over the examples on disk. Every shape needs examples of both kinds. */
export async function exampleProblems(set: SchemaSet, generated: string, fixtures: string): Promise<string[]> {
  const problems: string[] = [];
  for (const module of set.modules()) {
    const title = set.root(module)?.name;
    if (title === undefined) continue;
    const exported = await import(pathToFileURL(join(generated, `${module}.js`)).href);
    const fits: (value: unknown) => boolean = exported[`is${title}`];
    for (const verdict of ["valid", "invalid"] as const) {
      const examples = readExamples(fixtures, title, verdict);
      const path = `fixtures/${examplePath(title, verdict)}`;
      if (examples.length === 0) problems.push(`${path}: ${title} has no ${verdict} example`);
      for (const [index, example] of examples.entries())
        if (fits(example) !== (verdict === "valid"))
          problems.push(
            `${path}:${index + 1}: ${verdict === "valid" ? "a valid example fails" : "an invalid example passes"}`,
          );
    }
  }
  return problems;
}
