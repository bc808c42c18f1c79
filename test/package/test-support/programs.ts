import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { NODES } from "../../test-support/nodes.ts";

export const CHECKOUT = join(import.meta.dirname, "../../..");
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
export const developmentTool = (name) => join(CHECKOUT, "node_modules/.bin", name);

/** Gives what a program prints. If it fails, so does this, with all of its output. */
export function run(program, args, options) {
  const { status, signal, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    timeout: 500_000,
    ...options,
  });
  if (status !== 0)
    throw new Error(`${[program, ...args].join(" ")} ended with ${error ?? signal ?? status}\n${stdout}${stderr}`);
  return stdout;
}

/** A PATH with that Node first, and with none of the checkout's tools. */
export function pathWith(node) {
  const inherited = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(CHECKOUT));
  return [dirname(NODES[node]), ...inherited].join(delimiter);
}

export function npm(args, { cwd, node = 24 }) {
  return run("npm", [...args, "--prefer-offline", "--no-audit", "--no-fund", "--no-update-notifier"], {
    cwd,
    env: { ...process.env, PATH: pathWith(node) },
  });
}
