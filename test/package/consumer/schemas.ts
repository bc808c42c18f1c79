import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import * as contracts from "afterrun/contracts";
import manifestSchema from "afterrun/schemas/retention/v2/manifest.schema.json" with { type: "json" };
import { Ajv2020 } from "ajv/dist/2020.js";

const shipped = (path: string): string => readFileSync(new URL(import.meta.resolve(`afterrun/${path}`)), "utf8");

assert.equal(manifestSchema.title, "ExecutionRetentionManifest");

const folder = new URL("schemas", import.meta.resolve("afterrun/package.json"));
const schemas: { $id: string; title?: string }[] = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".schema.json"))
  .map((path) => JSON.parse(shipped(`schemas/${path}`)));
const ajv = new Ajv2020({ schemas, strictTypes: false, inlineRefs: false, code: { optimize: false } });
const validators = new Map<string, unknown>(Object.entries(contracts));

const titled = schemas.filter(({ title }) => title !== undefined);
assert.ok(titled.length > 50);
for (const { $id, title } of titled) {
  const validator = validators.get(`is${title}`) as contracts.Validator<unknown>;
  for (const verdict of ["valid", "invalid"])
    for (const line of shipped(`fixtures/examples/${title}.${verdict}.jsonl`).trimEnd().split("\n")) {
      const value: unknown = JSON.parse(line);
      const verdicts = [ajv.validate($id, value), validator(value), contracts.explain(validator, value).length === 0];
      assert.deepEqual(verdicts, Array(3).fill(verdict === "valid"), `${title}: ${line}`);
    }
}
console.log("done");
