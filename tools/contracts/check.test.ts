import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tempFolder } from "../../test/test-support/folders.ts";
import { exampleProblems } from "./examples.ts";
import { differences, mend } from "./inventory.ts";
import { releaseNewSchemas, releaseProblems } from "./released.ts";
import { SchemaSet, schemaId } from "./schema-set.ts";

const file = (module, schema) => ({ [`${module}.schema.json`]: JSON.stringify({ $id: schemaId(module), ...schema }) });
const everything = () => true;

describe("an inventory", () => {
  const inventory = new Map([
    ["a/kept", "1"],
    ["a/edited", "2"],
    ["b/missing", "3"],
  ]);

  it("finds a stale, missing or extra file, and mending leaves none", () => {
    const folder = tempFolder({ "a/kept": "1", "a/edited": "changed", "c/extra": "" });
    expect(differences(folder, inventory, everything)).toEqual([
      { path: "a/edited", kind: "stale or edited" },
      { path: "b/missing", kind: "missing" },
      { path: "c/extra", kind: "extra" },
    ]);
    mend(folder, inventory, everything);
    expect([differences(folder, inventory, everything), readdirSync(folder)]).toEqual([[], ["a", "b"]]);
  });
});

describe("the examples", () => {
  const set = new SchemaSet(tempFolder(file("name", { title: "Name", type: "string" })));
  const generated = tempFolder({
    "package.json": '{"type":"module"}',
    "name.js": 'export const isName = (v) => typeof v === "string";',
  });
  const problemsOf = (valid, invalid) =>
    exampleProblems(
      set,
      generated,
      tempFolder({ "examples/Name.valid.jsonl": valid, "examples/Name.invalid.jsonl": invalid }),
    );

  it("pass when each gets its verdict", async () => expect(await problemsOf('"a"\n', "1\n")).toEqual([]));

  it("fail on a valid one that fails, an invalid one that passes, or none at all", async () => {
    expect(await problemsOf('"a"\n1\n', '"b"\n')).toEqual([
      "fixtures/examples/Name.valid.jsonl:2: a valid example fails",
      "fixtures/examples/Name.invalid.jsonl:1: an invalid example passes",
    ]);
    expect(await problemsOf('"a"\n', "")).toEqual([
      "fixtures/examples/Name.invalid.jsonl: Name has no invalid example",
    ]);
  });
});

describe("a released schema", () => {
  const properties = { title: { $ref: "shared.schema.json#/$defs/Label" }, size: { enum: [1, 2] } };
  const note = { title: "Note", type: "object", properties, required: ["title", "size"] };
  const shared = (label) => file("note/v1/shared", { $defs: { Label: { type: "string", ...label } } });

  function problemsAfter(change) {
    const folder = tempFolder({ ...file("note/v1/note", note), ...shared() });
    const ledger = join(folder, "released.json");
    releaseNewSchemas(new SchemaSet(folder), ledger);
    const before = JSON.parse(readFileSync(ledger, "utf8"));
    mkdirSync(join(folder, "note/v2"));
    for (const [path, text] of Object.entries(change)) (text ? writeFileSync : rmSync)(join(folder, path), text || {});
    releaseNewSchemas(new SchemaSet(folder), ledger);
    expect(JSON.parse(readFileSync(ledger, "utf8"))).toMatchObject(before);
    return releaseProblems(new SchemaSet(folder), ledger);
  }

  it.each([
    ["a new description", shared({ description: "Reworded." })],
    [
      "another order",
      file("note/v1/note", {
        ...note,
        required: ["size", "title"],
        properties: { size: { enum: [2, 1] }, title: properties.title },
      }),
    ],
    ["a new version", file("note/v2/note", { title: "NoteV2", type: "string" })],
  ])("may get %s", (_, change) => expect(problemsAfter(change)).toEqual([]));

  it.each([
    ["a field", file("note/v1/note", { ...note, properties: { ...properties, description: {} } })],
    ["a shared definition", shared({ maxLength: 9 })],
    ["its existence", { "note/v1/note.schema.json": "" }],
  ])("may not change in %s, even after generating", (_, change) => {
    expect(problemsAfter(change)).toEqual([
      expect.stringContaining("note/v1/note: released, so its meaning is frozen"),
    ]);
  });
});
