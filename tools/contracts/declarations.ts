import { posix } from "node:path";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import { type Dialect, lower } from "./lower.ts";
import type { Schema, SchemaSet } from "./schema-set.ts";
import { armsOf } from "./unions.ts";

export function declareType(name: string, lowered: Schema, format: boolean): Promise<string> {
  const options = { bannerComment: "", format, customName: (schema: JSONSchema) => schema.title };
  return compile({ ...lowered, title: name } as JSONSchema, name, options);
}

function importPath(from: string, to: string): string {
  return `${posix.relative(posix.dirname(from), to).replace(/^(?!\.)/, "./")}.js`;
}

/** The published types of one schema file: plain TypeScript, with the descriptions as comments. */
export async function declarationsOf(set: SchemaSet, module: string): Promise<string> {
  const imports = new Map<string, Set<string>>();
  const addImport = (name: string, from: string): void => {
    if (from !== module) imports.set(from, (imports.get(from) ?? new Set<string>()).add(name));
  };
  const dialect: Dialect = {
    anyValue: "unknown",
    reference(target) {
      addImport(target.name, target.module);
      return { tsType: target.name };
    },
    union: (schema, at) => ({ anyOf: armsOf(set, schema, at).map((arm, i) => lower(set, dialect, arm, `${at}/${i}`)) }),
    constrain: (plain) => plain,
  };

  const parts: string[] = [];
  for (const { name, schema } of set.definitions(module))
    parts.push(await declareType(name, lower(set, dialect, schema, `${module}#${name}`), true));
  const root = set.root(module);
  if (root) {
    addImport("Validator", "validator");
    parts.push(`export declare const is${root.name}: Validator<${root.name}>;\n`);
  }
  const header = [...imports].map(
    ([from, names]) => `import type { ${[...names].toSorted().join(", ")} } from "${importPath(module, from)}";\n`,
  );
  return [header.toSorted().join(""), ...parts].join("\n");
}
