// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * Names one stored object. It is kept as compact JSON with its keys in this order, and the digest of that text is its id.
 */
export interface ArchiveManifest {
  schema: "archive-source-v1";
  /**
   * What the bytes are, in the words of whoever stored them.
   */
  sourceId: ArchiveName;
  /**
   * The format of the bytes.
   */
  parser: {
    id: ArchiveName;
    version: ArchiveName;
  };
  /**
   * The digest of the bytes, which is also the object's file name.
   */
  sha256: Sha256;
  /**
   * Their length: at most 8 MiB.
   */
  bytes: number;
  /**
   * Whether the bytes are the original, an edited copy, or not stored at all.
   */
  retention: "exact" | "redacted" | "reference-only";
}

/**
 * A short name of letters, digits and . _ : -
 */
export type ArchiveName = string;

export declare const isArchiveManifest: Validator<ArchiveManifest>;
