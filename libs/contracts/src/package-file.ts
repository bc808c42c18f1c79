import { fileURLToPath } from "node:url";

/** False when the TypeScript sources run directly, as they do in tests and tools. */
export const IS_BUILT: boolean = !import.meta.url.endsWith(".ts");

/** The absolute path of a file that ships in the package, given its path from the package's root. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL((IS_BUILT ? "../" : "../../../") + path, import.meta.url));
}
