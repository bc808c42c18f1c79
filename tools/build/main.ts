import { rmSync } from "node:fs";
import { packageFile } from "@afterrun/contracts";
import { codeDigest } from "@afterrun/scan/code-digest";
import { build, type InlineConfig } from "tsdown";

/** The package's exports, by name. */
const LIBRARIES = {
  contracts: "libs/contracts/src/index.ts",
  session: "libs/session/src/index.ts",
  dsh: "libs/scan/src/api/dsh.ts",
  pi: "libs/scan/src/api/pi.ts",
  scan: "libs/scan/src/api/scan.ts",
  retention: "libs/retention/src/index.ts",
  archive: "libs/archive/src/index.ts",
  reviewer: "libs/reviewer/src/index.ts",
  testing: "libs/testing/src/index.ts",
};

const PROGRAMS = { cli: "libs/cli/src/main.ts", "scan-worker": "libs/scan/src/worker.ts" };

const shared: InlineConfig = {
  config: false,
  cwd: packageFile(""),
  platform: "node",
  target: "node20.20",
  fixedExtension: false,
  clean: false,
  logLevel: "warn",
  deps: { neverBundle: ["fast-check"], onlyBundle: false },
};

rmSync(packageFile("dist"), { recursive: true, force: true });
await build({
  ...shared,
  entry: { ...LIBRARIES, ...PROGRAMS },
  define: { AFTERRUN_CODE_DIGEST: JSON.stringify(codeDigest()) },
  minify: true,
  dts: false,
});
await build({ ...shared, entry: LIBRARIES, dts: { emitDtsOnly: true } });
await (await import("./page.ts")).buildPage();
