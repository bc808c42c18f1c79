// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * Says that the chunks of an index were deleted on purpose. It is kept as forgotten/<indexManifestId>.
 */
export interface ChunkTombstone {
  version: "chunk-tombstone-v1";
  /**
   * The manifest of the forgotten index.
   */
  indexManifestId: Sha256;
}

export declare const isChunkTombstone: Validator<ChunkTombstone>;
