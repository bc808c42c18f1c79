// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural, Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * A stream of any length, as the objects that make it up. Its manifest names the parser afterrun-chunk-index, version 1.
 */
export interface ChunkIndex {
  version: "chunk-index-v1";
  /**
   * The length of the stream: the sum of its chunks.
   */
  bytes: Natural;
  /**
   * In order. Empty for an empty stream.
   */
  chunks: ArchiveChunk[];
}

/**
 * One piece of a stream: an object with no manifest of its own.
 */
export interface ArchiveChunk {
  sha256: Sha256;
  bytes: number;
}

export declare const isChunkIndex: Validator<ChunkIndex>;
