import { markdownTable } from "markdown-table";
import type { Inventory } from "./inventory.ts";
import { ruleOf } from "./rules.ts";
import { type Definition, SCHEMA_SUFFIX, type Schema, type SchemaSet } from "./schema-set.ts";
import { armsOf, literalsOf, unionKeyword } from "./unions.ts";

const BANNER = "<!-- Generated from schemas/ by `npx nx run contracts:generate`. Do not edit. -->";

const contractOf = (module: string): string => module.slice(0, module.indexOf("/"));
const link = ({ name, module }: Definition): string => `[${name}](${contractOf(module)}.md#${name.toLowerCase()})`;
const cell = (text: string): string => text.replaceAll("|", "\\|").replaceAll("<", "&lt;");

function typeOf(set: SchemaSet, schema: Schema): string {
  if (schema.$ref) return link(set.resolve(schema.$ref));
  if (unionKeyword(schema))
    return armsOf(set, schema, "")
      .map((arm) => typeOf(set, arm))
      .join(" or ");
  const literals = literalsOf(schema);
  if (literals) return literals.map((value) => `\`${JSON.stringify(value)}\``).join(", ");
  if (schema.type === "object") {
    if (typeof schema.additionalProperties === "object") return `map of ${typeOf(set, schema.additionalProperties)}`;
    const fields = fieldsOf(schema).map(([name, field]) => `\`${name}\`: ${typeOf(set, field)}`);
    return `{ ${[...fields, ...(schema.additionalProperties === false ? [] : ["…"])].join("; ")} }`;
  }
  const rule = ruleOf(schema, "", String)
    ?.wording.replace(/^an? /, "")
    .replace(/matching (.*)\)$/, "matching `$1`)");
  const base = rule ?? schema.type ?? "any JSON";
  return schema.items ? `${base} of (${typeOf(set, schema.items)})` : base;
}

/** An optional field's name ends in `?`. */
function fieldsOf({ properties = {}, required = [] }: Schema): [string, Schema][] {
  return Object.entries(properties).flatMap(([name, field]): [string, Schema][] =>
    field ? [[required.includes(name) ? name : `${name}?`, field]] : [],
  );
}

/** The fields of an object, with those of objects declared in place below their owner. */
function rowsOf(set: SchemaSet, schema: Schema, prefix = ""): string[][] {
  return fieldsOf(schema).flatMap(([name, field]) => {
    const inner = field.items ?? field;
    const isInPlace = inner.properties !== undefined && !unionKeyword(inner);
    const row = [
      `\`${prefix}${name}\``,
      cell(isInPlace ? String(field.type) : typeOf(set, field)),
      cell(field.description ?? ""),
    ];
    return isInPlace
      ? [row, ...rowsOf(set, inner, `${prefix}${name.replace("?", "")}${field.items ? "[]" : ""}.`)]
      : [row];
  });
}

function bodyOf(set: SchemaSet, schema: Schema): string {
  if (!schema.properties && !unionKeyword(schema)) return typeOf(set, schema);
  const table = markdownTable([["Field", "Type", "Meaning"], ...rowsOf(set, schema)], { alignDelimiters: false });
  const fields = schema.properties
    ? [table + (schema.additionalProperties === false ? "" : "\n\nOther keys are allowed.")]
    : [];
  const arms = schema.oneOf ?? schema.anyOf ?? [];
  const forms = arms.map((arm) => {
    if (unionKeyword(arm) && arm.properties)
      return `\n${[arm.description, bodyOf(set, arm)].filter(Boolean).join("\n\n")}\n`;
    const narrowed =
      arm.properties || arm.required
        ? {
            type: "object",
            additionalProperties: false,
            required: [...(schema.required ?? []), ...(arm.required ?? [])],
            properties: arm.properties ?? {},
          }
        : arm;
    const needs = arm.required?.filter((name) => !arm.properties?.[name]).map((name) => ` with \`${name}\``) ?? [];
    const bars = Object.entries(arm.properties ?? {}).flatMap(([name, field]) =>
      field ? [] : [` without \`${name}\``],
    );
    return `- ${cell(typeOf(set, narrowed))}${[...needs, ...bars].join(",")}${arm.description ? `. ${cell(arm.description)}` : ""}`;
  });
  return [...fields, ...(forms.length > 0 ? [`One of:\n\n${forms.join("\n")}`] : [])].join("\n\n");
}

function section(set: SchemaSet, module: string): string[] {
  const definitions = set
    .definitions(module)
    .flatMap(({ name, schema }) => [
      `### ${name}`,
      ...(schema.description ? [cell(schema.description)] : []),
      bodyOf(set, schema),
    ]);
  return [`## [${module}](../../schemas/${module}${SCHEMA_SUFFIX})`, ...definitions];
}

/** The schema reference: an index, and a page for each contract. */
export function referencePages(set: SchemaSet): Inventory {
  const page = (parts: string[]): string => `${[BANNER, ...parts].join("\n\n")}\n`;
  const roots = set.modules().flatMap((module) => set.root(module) ?? []);
  const index = roots.map((root) => [link(root), `\`${root.module}\``, cell(root.schema.description ?? "")]);
  const pages: Inventory = new Map();
  pages.set(
    "README.md",
    page([
      "# Schema reference",
      "Each shape is a type of `afterrun/contracts`, with a validator named `is` and the type's name. A field that ends in `?` is optional.",
      markdownTable([["Type", "Schema", "What it is"], ...index], { alignDelimiters: false }),
    ]),
  );
  for (const [contract, modules] of Map.groupBy(set.modules(), contractOf))
    pages.set(`${contract}.md`, page([`# Schemas: ${contract}`, ...modules.flatMap((module) => section(set, module))]));
  return pages;
}
