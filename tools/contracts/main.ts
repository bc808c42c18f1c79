import { join } from "node:path";
import { Command } from "commander";
import { fixtureInventory, fixtureTopics } from "../fixtures/topics.ts";
import { exampleProblems } from "./examples.ts";
import { differences, filesBelow, type Inventory, mend } from "./inventory.ts";
import { referencePages } from "./reference.ts";
import { releaseNewSchemas, releaseProblems } from "./released.ts";
import { SchemaSet } from "./schema-set.ts";

const ROOT = join(import.meta.dirname, "../..");
const GENERATED = join(ROOT, "generated");
const FIXTURES = join(ROOT, "fixtures");
const REFERENCE = "docs/schemas";
const RELEASED = join(ROOT, "schemas/released.json");
const schemas = new SchemaSet(join(ROOT, "schemas"));

/** With no names, everything but the folder's own manifest; else only what is below the named folders. */
const below =
  (names: string[]) =>
  (path: string): boolean =>
    names.length === 0 ? path !== "package.json" : names.some((name) => path.startsWith(`${name}/`));

async function codeInventory(contracts: string[]): Promise<Inventory> {
  const { generateCode, generateIndex } = await import("./generate-code.ts");
  const owns = below(contracts);
  const code = await generateCode(schemas, schemas.modules().filter(owns));
  const kept = filesBelow(GENERATED).filter((path) => !owns(path));
  return new Map([...code, ...generateIndex([...kept, ...code.keys()])]);
}

async function writeCode(contracts: string[]): Promise<void> {
  mend(GENERATED, await codeInventory(contracts), below(contracts));
}

async function writeFixtures(topics: string[]): Promise<void> {
  mend(FIXTURES, await fixtureInventory(topics.length > 0 ? topics : fixtureTopics()), below(topics));
}

function writeRecords(): void {
  releaseNewSchemas(schemas, RELEASED);
  mend(join(ROOT, REFERENCE), referencePages(schemas), below([]));
}

async function problems(): Promise<string[]> {
  const describe = (name: string, inventory: Inventory): string[] =>
    differences(join(ROOT, name), inventory, below([])).map(({ path, kind }) => `${name}/${path}: ${kind}`);
  // Fixtures are built with the generated code, so they are judged only once it is right.
  const code = [
    ...releaseProblems(schemas, RELEASED),
    ...describe("generated", await codeInventory([])),
    ...describe(REFERENCE, referencePages(schemas)),
  ];
  if (code.length > 0) return code;
  const fixtures = describe("fixtures", await fixtureInventory(fixtureTopics()));
  return fixtures.length > 0 ? fixtures : exampleProblems(schemas, GENERATED, FIXTURES);
}

async function check(): Promise<void> {
  const found = await problems();
  if (found.length === 0)
    return console.log(`${schemas.modules().length} schemas agree with generated/ and fixtures/.`);
  console.error(`${found.join("\n")}\n\nRun \`npx nx run contracts:generate\` after changing a schema or a builder.`);
  process.exitCode = 1;
}

const program = new Command("contracts");
program.command("code [contracts...]").description("write generated/ from schemas/").action(writeCode);
program.command("records").description("freeze new schemas, and write the reference").action(writeRecords);
program.command("fixtures [topics...]").description("write fixtures/ from tools/fixtures/").action(writeFixtures);
program
  .command("check")
  .description("fail unless generated/ and fixtures/ are exactly what would be written")
  .action(check);
await program.parseAsync();
