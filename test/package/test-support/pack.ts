import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKOUT, npm } from "./programs.ts";

/** Packs the built checkout once, into the folder that also holds every test's temporary files. */
export default function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "afterrun-package-")));
  npm(["pack", "--ignore-scripts", "--pack-destination", scratch], { cwd: CHECKOUT });
  provide("tarball", join(scratch, readdirSync(scratch)[0]));
  process.env.TMPDIR = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}
