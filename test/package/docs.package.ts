import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assert, beforeAll, describe, expect, inject, it } from "vitest";
import { CHECKOUT, run } from "./test-support/programs.ts";
import { newProject, pinned, whileServing } from "./test-support/project.ts";

const blocks = globSync(["README.md", "docs/*.md"], { cwd: CHECKOUT }).flatMap((page) => {
  const markdown = readFileSync(join(CHECKOUT, page), "utf8");
  return [...markdown.matchAll(/^( *)```(\w*)[^\n]*\n(.*?)^\1```$/gms)].map(({ 2: language, 3: code, index }) => ({
    place: `${page}:${markdown.slice(0, index).split("\n").length}`,
    language,
    code,
  }));
});

const programs = blocks
  .filter(({ language }) => language === "ts" || language === "js")
  .map((block) => ({ ...block, file: block.place.replaceAll(/\W/g, "-") }));

const servesPage = (line) => line.includes(" --web");
/** A `<placeholder>` needs a value, and a comparison in the terminal needs a person. */
const isUnattended = (line) => !/<[\w-]+>/.test(line) && (servesPage(line) || !line.startsWith("afterrun compare"));

const scripts = blocks
  .filter(({ language }) => language === "sh")
  .map(({ place, code }) => ({
    place,
    lines: code
      .replaceAll("\\\n", "")
      .split("\n")
      .map((line) => line.replaceAll(/^\s*(npx )?|\s+#.*/g, ""))
      .filter((line) => /^afterrun( |$)/.test(line) && isUnattended(line)),
  }))
  .filter(({ lines }) => lines.length > 0);

const project = newProject(
  Object.fromEntries(programs.map(({ file, language, code }) => [`src/${file}.${language}`, code])),
);

beforeAll(() => {
  project.install([inject("tarball"), pinned("@types/node"), pinned("ajv"), pinned("fast-check")]);
  // Examples wrap pi, and the real one would need a model.
  writeFileSync(join(project.folder, "node_modules/.bin/pi"), "#!/bin/sh\n", { mode: 0o755 });
});

describe("a program in the docs, once all have been type-checked,", () => {
  beforeAll(() => {
    project.compile();
  });

  it.each(programs.map(({ place, file }) => [place, file]))("runs: %s", (_place, file) => {
    expect(() => run("node", [join(project.folder, `out/${file}.js`)], project.newUser(24))).not.toThrow();
  });
});

/** Throws unless the line does its job. Finding something is the job of `--fail-on`. */
async function assertRuns(line, user) {
  if (servesPage(line))
    await whileServing(`${line} --no-open`, user, async (address) => assert.equal((await fetch(address)).status, 200));
  else run("bash", ["-o", "pipefail", "-c", line.includes("--fail-on") ? `${line} || [ $? = 1 ]` : line], user);
}

describe("a block of commands in the docs", () => {
  it.each(scripts.map(({ place, lines }) => [place, lines]))("runs: %s", async (_place, lines) => {
    const user = project.newUser(24);
    writeFileSync(join(user.cwd, "package.json"), JSON.stringify({ scripts: { test: "echo 12 passed" } }));
    user.env.npm_config_update_notifier = "false";
    for (const line of lines) await assertRuns(line, user);
  });
});
