import { expect, it } from "vitest";
import { violations } from "./boundaries.ts";

const from = (project, target, name = "a.ts") => ({ project, file: `libs/${project}/src/${name}`, target });

it("lets a library import what its imports may, and tests import anything", () => {
  expect(violations([from("capture", "contracts"), from("session", "testing", "a.test.ts")])).toEqual([]);
});

it("keeps the verifier from importing the writer, and a new library from importing at all", () => {
  expect(violations([from("retention-reader", "retention"), from("novel", "contracts")])).toEqual([
    "libs/retention-reader/src/a.ts: retention-reader may not import retention",
    "libs/novel/src/a.ts: novel may not import contracts",
  ]);
});
