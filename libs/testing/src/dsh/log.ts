import type { DshV0Header, DshV2Header, DshV3Header, DshV4Header } from "@afterrun/contracts";
import type { BuiltLog } from "../script.ts";
import { encodeBatch } from "./frames.ts";
import { type DshFormat, type DshRow, versionOf } from "./rows.ts";

/** A log before it becomes bytes. Change any part and hand it to `writeDshLog`. */
export interface DshDraft {
  format: DshFormat;
  compressed: boolean;
  header: DshV0Header | DshV2Header | DshV3Header | DshV4Header;
  /** The rows of each write. */
  batches: DshRow[][];
}

export interface DshLog extends BuiltLog, DshDraft {
  /** The offset after the header's write, then after each batch's. In a compressed log each is one frame. */
  writeEnds: number[];
}

const escapeUnit = (unit: string): string => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
const escapeName = (name: string): string => name.replace(/[^\w.-]/g, escapeUnit);

function pathOf({ format, compressed, header: { id, cwd } }: DshDraft): string {
  const project = escapeName((cwd ?? "").replace(/[/\\:]+/g, "-")).replace(/^-+/, "") || "root";
  const version = versionOf(format);
  return [
    "sessions",
    cwd === undefined ? "_no-cwd" : `--${project.slice(0, 251)}--`,
    id === "." || id === ".." ? id.replace(/\./g, escapeUnit) : escapeName(id),
    `session${version === 0 ? "" : `.v${version}`}.jsonl${compressed ? ".zstd" : ""}`,
  ].join("/");
}

/** The bytes of a draft, right or wrong, and where DSH would put them. */
export function writeDshLog(draft: DshDraft, path: string = pathOf(draft)): DshLog {
  const { format, compressed, header, batches } = draft;
  const writes = [[header], ...batches].map((rows) => encodeBatch(rows, compressed));
  let end = 0;
  const writeEnds = writes.map(({ length }) => (end += length));
  const bytes = Buffer.concat(writes);
  return { host: "dsh", sessionId: header.id, path, bytes, format, compressed, header, batches, writeEnds };
}
