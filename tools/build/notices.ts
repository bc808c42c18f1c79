import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text =
    file === undefined
      ? `The package states its licence as ${license}, and ships no text.`
      : readFileSync(join(folder, file), "utf8");
  return `${name} ${version} (${license})\n\n${text.trim()}\n`;
}

/** The licence of every package that one of the bundled files belongs to. */
export function noticesFor(bundledFiles: string[]): string {
  const folders = bundledFiles.flatMap(
    (file) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll("\\", "/")) ?? [],
  );
  const notices = [...new Set([...new Set(folders)].map(noticeOf))].toSorted();
  return ["afterrun bundles the following packages.\n", ...notices].join(`\n${"-".repeat(80)}\n\n`);
}
