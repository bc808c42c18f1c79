// Installs a folder's dependencies unless they already match its lockfile. Plain JavaScript: it runs before they exist.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

const folder = join(import.meta.dirname, "..", process.argv[2] ?? "");
const modified = (path) => statSync(join(folder, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json"))
  execSync("npm ci --prefix . --include=dev --ignore-scripts --loglevel=error", {
    cwd: folder,
    stdio: ["ignore", 2, 2],
  });
