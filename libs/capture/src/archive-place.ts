import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { archiveRoot, assertPrivateStorage } from "@afterrun/archive";

export interface ArchivePlace {
  root: string;
  /** Deletes a demonstration's archive. It leaves the user's alone. */
  close(): void;
}

/** The user's archive; or for a demonstration a scratch one, which is deleted when it is closed or the process exits. */
export function archivePlace({ demo }: { demo?: boolean }): ArchivePlace {
  if (!demo) return { root: archiveRoot(), close() {} };
  assertPrivateStorage();
  const root = mkdtempSync(join(tmpdir(), "afterrun-demo-"));
  const close = (): void => {
    process.off("exit", close);
    rmSync(root, { recursive: true, force: true });
  };
  process.on("exit", close);
  return { root, close };
}
