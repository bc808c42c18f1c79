import type { ScanOptions } from "@afterrun/scan";

export const quoted = (word: string): string =>
  /^[\w@%+=:,./~-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** A command line to suggest, with the flags that make it read the same logs as this one did. */
export function nextCommand(words: string, { demo, dshHome, piHome, ignorable = [] }: ScanOptions): string {
  const flags = [
    ...(demo ? ["--demo"] : []),
    ...(dshHome === undefined ? [] : ["--dsh-home", dshHome]),
    ...(piHome === undefined ? [] : ["--pi-home", piHome]),
    ...ignorable.flatMap((type) => ["--ignorable", type]),
  ];
  return ["afterrun", words, ...flags.map(quoted)].join(" ");
}
