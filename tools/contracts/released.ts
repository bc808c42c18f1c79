import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { type Definition, keywordsOf, type Schema, type SchemaSet } from "./schema-set.ts";

/** From module to the digest of what it meant when it was released. */
type Ledger = Record<string, string>;

/** Only the build that wrote a cache reads it, so its shape is free to change. */
const isFrozen = (module: string): boolean => !module.startsWith("cache/");

const sorted = (values: unknown[]): string[] => values.map((value) => JSON.stringify(value)).toSorted();

/** A digest of what a shape accepts, through its references. Wording and order take no part. */
function meaningOf(set: SchemaSet, root: Definition): string {
  const reached = new Map([[root.name, root.schema]]);
  const keywordMeaning = (keyword: string, value: unknown): unknown => {
    if (keyword === "$ref") {
      const { name, schema } = set.resolve(value as string);
      reached.set(name, schema);
      return name;
    }
    if (keyword === "properties" || keyword === "patternProperties")
      return sorted(Object.entries(value as Record<string, Schema>).map(([key, schema]) => [key, meaning(schema)]));
    return Array.isArray(value) ? sorted(value.map(meaning)) : meaning(value);
  };
  const meaning = (schema: unknown): unknown =>
    typeof schema === "object" && schema !== null
      ? sorted(
          keywordsOf(schema as Schema).map((keyword) => [
            keyword,
            keywordMeaning(keyword, (schema as Schema)[keyword]),
          ]),
        ).map(digest)
      : schema;
  const parts: unknown[] = [];
  for (const [name, schema] of reached) parts.push([name, meaning(schema)]);
  return digest(sorted(parts).join());
}

const digest = (text: string): string => createHash("sha256").update(text).digest("hex");

function currentMeanings(set: SchemaSet): Ledger {
  const roots = set
    .modules()
    .filter(isFrozen)
    .flatMap((module) => set.root(module) ?? []);
  return Object.fromEntries(roots.map((root) => [root.module, meaningOf(set, root)]));
}

const readLedger = (path: string): Ledger => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

export function releaseProblems(set: SchemaSet, ledgerPath: string): string[] {
  const released = readLedger(ledgerPath);
  const current = currentMeanings(set);
  return Object.keys({ ...released, ...current }).flatMap((module) => {
    if (released[module] === current[module]) return [];
    if (!released[module]) return [`schemas/${module}: not yet listed in schemas/released.json`];
    return [`schemas/${module}: released, so its meaning is frozen. Restore it, and put the change in a new version.`];
  });
}

/** Adds new shapes to the ledger. It never changes an entry, so generating cannot hide a change of meaning. */
export function releaseNewSchemas(set: SchemaSet, ledgerPath: string): void {
  writeFileSync(ledgerPath, `${JSON.stringify({ ...currentMeanings(set), ...readLedger(ledgerPath) }, null, 2)}\n`);
}
