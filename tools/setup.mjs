// Installs the dependencies unless they already match the lockfile. Plain JavaScript: it runs before they exist.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const modified = (path) => statSync(new URL(`../${path}`, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json"))
  execSync("npm ci --include=dev --ignore-scripts --loglevel=error", { stdio: ["ignore", 2, 2] });
