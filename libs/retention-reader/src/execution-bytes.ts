import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  archiveRoot,
  type ChunkedBytes,
  forgetChunks,
  listChunkIndexes,
  openChunks,
  readBoundedFile,
  syncDirectory,
  writeOnce,
} from "@afterrun/archive";
import { AfterrunError, type ExecutionTombstone } from "@afterrun/contracts";
import type { RetainedExecution } from "./execution.ts";
import { verifyRetainedBytes } from "./manifest.ts";
import { COPIED_KINDS, type ContentKind, copySourceId, MAX_BLOB_BYTES, TOMBSTONE_FILE } from "./wire.ts";

export interface CheckedBlob {
  verdict: "retained" | "missing" | "mismatch";
  /** Only when the verdict is `retained`. */
  bytes?: Buffer;
}

/** A link, a FIFO or an oversize file in a blob's place is a mismatch, and is not read. */
export function readExecutionBlob({ folder, manifest }: RetainedExecution, kind: ContentKind): CheckedBlob {
  const reference = manifest?.content[kind];
  if (!reference?.path) return { verdict: "missing" };
  try {
    const bytes = readBoundedFile(join(folder, reference.path), MAX_BLOB_BYTES);
    const verdict = verifyRetainedBytes(reference, bytes);
    return verdict === "retained" ? { verdict, bytes } : { verdict };
  } catch {
    return { verdict: "mismatch" };
  }
}

/** The archive that an execution's copies are in. A home that has moved takes its archive along. */
export function copiesRoot({ folder, record }: RetainedExecution): string {
  const recorded = record?.archiveRoot ?? archiveRoot();
  const beside = join(folder, "../../archive");
  const indexes = Object.values(record?.copies ?? {}).flatMap((copy) => copy?.start.indexManifestId ?? []);
  return indexes.some((id) => existsSync(join(beside, "manifests", id))) ? beside : recorded;
}

/**
 * The most that was retained of an execution's session: its copy in the archive, else the manifest's blob, else null.
 * Every byte is checked against its digest, so `read` throws if it meets a damaged chunk.
 */
export function openExecutionSession(execution: RetainedExecution): ChunkedBytes | null {
  if (execution.forgotten) return null;
  const copy = execution.record?.copies.session;
  try {
    if (copy) return openChunks(copiesRoot(execution), copy.start.indexManifestId);
  } catch {
    // The blob still holds the start of the session, and `verify` reports the copy.
  }
  const { bytes } = readExecutionBlob(execution, "session");
  if (!bytes) return null;
  return { size: bytes.length, read: (position, length) => bytes.subarray(position, position + length), close() {} };
}

/** The last retained bytes of a stream, where errors sit. Empty if there are none. It throws if a chunk is damaged. */
export function readOutputEnd(execution: RetainedExecution, kind: "stdout" | "stderr", maxBytes: number): Buffer {
  const copy = execution.forgotten ? null : execution.record?.copies[kind];
  if (!copy) return readExecutionBlob(execution, kind).bytes?.subarray(-maxBytes) ?? Buffer.alloc(0);
  const chunks = openChunks(copiesRoot(execution), (copy.end ?? copy.start).indexManifestId);
  try {
    return chunks.read(Math.max(0, chunks.size - maxBytes), maxBytes);
  } finally {
    chunks.close();
  }
}

export const executionTombstone = (archiveId: string): ExecutionTombstone => ({
  version: "execution-tombstone-v1",
  archiveId,
});

/** Deletes an execution's blobs and its chunks in the archive. The manifest stays, and `verify` calls them forgotten. */
export function forgetExecution(execution: RetainedExecution): { deletedBytes: number } {
  const { archiveId, folder } = execution;
  if (execution.state === "running")
    throw new AfterrunError(
      "EXECUTION_RUNNING",
      `execution ${archiveId} is still running; forget it once it has ended`,
    );
  writeOnce(join(folder, TOMBSTONE_FILE), `${JSON.stringify(executionTombstone(archiveId))}\n`);
  let deletedBytes = 0;
  for (const name of readdirSync(folder).filter((entry) => /^[A-Za-z]+-[a-f0-9]{64}\.bin$/.test(entry))) {
    deletedBytes += statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
    rmSync(join(folder, name));
  }
  syncDirectory(folder);
  const root = copiesRoot(execution);
  if (!existsSync(root)) return { deletedBytes };
  const indexes = COPIED_KINDS.flatMap((kind) => listChunkIndexes(root, copySourceId(archiveId, kind)));
  return {
    deletedBytes:
      deletedBytes +
      forgetChunks(
        root,
        indexes.map((index) => index.manifestId),
      ).deletedBytes,
  };
}
