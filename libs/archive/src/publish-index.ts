import { rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ArchiveChunk, ChunkIndex } from "@afterrun/contracts";
import { CHUNK_INDEX_PARSER, isForgotten, lengthOf, streamFolder, tombstonePath } from "./chunk-index.ts";
import { ensurePrivateDirectory, syncDirectory } from "./private-storage.ts";
import { type ArchiveSourceInput, describeArchiveSource, retainArchiveSource } from "./source.ts";

export interface StoredChunks {
  /** The id of the index's manifest: what `openChunks` and `forgetChunks` take. */
  manifestId: string;
  /** The digest of the index object. */
  indexDigest: string;
  /** The length of the stream. */
  bytes: number;
}

export function indexSource(sourceId: string, chunks: ArchiveChunk[]): ArchiveSourceInput {
  const index: ChunkIndex = { version: "chunk-index-v1", bytes: lengthOf(chunks), chunks };
  return { sourceId, parser: CHUNK_INDEX_PARSER, bytes: Buffer.from(JSON.stringify(index)), retention: "exact" };
}

/** Names chunks that are already stored and claimed, and lifts the tombstone if this very index was forgotten. */
export function publishIndex(root: string, sourceId: string, chunks: ArchiveChunk[]): StoredChunks {
  const source = indexSource(sourceId, chunks);
  const { manifestId, reference } = describeArchiveSource(source);
  const bytes = lengthOf(chunks);
  // The marker goes first, so that no index exists which a listing by source would miss.
  const folder = ensurePrivateDirectory(root, ...streamFolder(sourceId));
  writeFileSync(join(folder, `${bytes}-${manifestId}`), "", { mode: 0o600 });
  syncDirectory(folder);
  retainArchiveSource(root, source);
  if (isForgotten(root, manifestId)) {
    rmSync(tombstonePath(root, manifestId), { force: true });
    syncDirectory(dirname(tombstonePath(root, manifestId)));
  }
  return { manifestId, indexDigest: reference.sha256, bytes };
}
