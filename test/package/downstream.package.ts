import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, inject, it } from "vitest";
import { readJson, run } from "./test-support/programs.ts";
import { newProject, pinned } from "./test-support/project.ts";

const project = newProject();
const runProgram = (name, node) => run("node", [join(project.folder, `out/${name}.js`)], project.newUser(node));
const evaluate = (code, node) =>
  run("node", ["--input-type=module", "--eval", code], { ...project.newUser(node), cwd: project.folder });

const exportNames = () =>
  Object.entries(readJson(project.installed, "package.json").exports).flatMap(([path, file]) =>
    file.endsWith(".mjs") ? `afterrun${path.slice(1)}` : [],
  );

// Each program in consumer/ asserts what it expects, and ends by printing "done".
describe("without fast-check", () => {
  beforeAll(() => {
    project.install([inject("tarball"), pinned("@types/node"), pinned("ajv")]);
    cpSync(join(import.meta.dirname, "consumer"), join(project.folder, "src"), {
      recursive: true,
      filter: (path) => !path.endsWith("fuzz.ts"),
    });
    project.compile();
  });

  describe.each([20, 24])("on Node %i", (node) => {
    it.each(["contracts", "schemas", "logs", "retention", "review"])("runs the consumer of %s", (name) => {
      expect(runProgram(name, node)).toBe("done\n");
    });

    it("loads every export but afterrun/testing, which names what it lacks", () => {
      const others = exportNames().filter((name) => name !== "afterrun/testing");
      expect(evaluate(`${others.map((name) => `import "${name}";`).join("")} console.log("done")`, node)).toBe(
        "done\n",
      );
      expect(() => evaluate('import "afterrun/testing"', node)).toThrow("Cannot find module 'fast-check'");
    });
  });
});

// The oldest release of each major that the peer range allows. fast-check 5 does not support Node 20.
describe.each([
  ["fast-check@3.22.0", [20]],
  ["fast-check@4.0.0", [20, 24]],
  [pinned("fast-check"), [24]],
])("with %s", (fastCheck, nodes) => {
  beforeAll(() => {
    project.install([fastCheck]);
    cpSync(join(import.meta.dirname, "consumer/fuzz.ts"), join(project.folder, "src/fuzz.ts"));
    project.compile();
  });

  it.each(nodes)("fuzzes the consumer's own code on Node %i", (node) => {
    expect(runProgram("fuzz", node)).toBe("done\n");
  });
});

it("exports no function, class or constant that the manual leaves out", () => {
  const manual = readFileSync(join(project.installed, "docs/api.md"), "utf8");
  const modules = exportNames().map((name) => `await import("${name}")`);
  const exported = JSON.parse(
    evaluate(
      `const entries = [${modules}].flatMap(Object.entries);
       console.log(JSON.stringify(entries.filter(([, value]) => !value.schema).map(([name]) => name)))`,
      24,
    ),
  );
  expect(exported).toContain("createWorkCaseReviewer");
  expect(exported.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});
