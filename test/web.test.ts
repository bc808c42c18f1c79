import { existsSync } from "node:fs";
import { join } from "node:path";
import { assertValid, isWebRunList, packageFile } from "@afterrun/contracts";
import { expect, it, onTestFinished } from "vitest";
import { servePage } from "../tools/bench/page.ts";
import { tempFolder } from "./test-support/folders.ts";

const CLI = process.env.AFTERRUN_TEST_CLI || packageFile("dist/cli.js");

it("serves the demo's runs and a self-contained page, keeps nothing, and ends cleanly on Ctrl-C", async () => {
  const home = tempFolder();
  const { address, stop } = await servePage(CLI, ["review", "--demo"], home);
  onTestFinished(stop);
  const url = new URL(address);
  const list = await (await fetch(new URL(`/api/runs${url.search}`, url))).json();
  assertValid(isWebRunList, list);
  expect(list.totals.runsWithIncidents).toBeGreaterThan(0);

  const html = await (await fetch(url)).text();
  const types = [];
  for (const [, path] of html.matchAll(/(?:src|href)="(.*?)"/g)) {
    expect(path).toMatch(/^\/\w/);
    types.push((await fetch(new URL(path, url))).headers.get("Content-Type").split(";")[0]);
  }
  expect(types).toEqual(["image/svg+xml", "text/css", "text/javascript"]);
  expect(await stop()).toBe(0);
  expect(existsSync(join(home, "archive"))).toBe(false);
});
