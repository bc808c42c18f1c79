import type { ArchiveChunk } from "@afterrun/contracts";
import { isChunkIndexManifest, isForgotten, readChunkIndex, tombstonePath } from "./chunk-index.ts";
import { ArchiveError } from "./errors.ts";
import { tombstoneText } from "./forget.ts";
import { readArchiveManifest } from "./source.ts";
import {
  holds,
  listArchiveManifests,
  listArchiveObjects,
  listDigests,
  MAX_OBJECT_BYTES,
  readAddressed,
} from "./store.ts";

export type ArchiveVerdict = "retained" | "forgotten" | "missing" | "mismatch";

export interface ArchiveCheck {
  /** Below the root, such as `objects/<digest>`. */
  path: string;
  verdict: ArchiveVerdict;
  /** Why it is a mismatch. */
  reason?: string;
}

/** Rehashes every manifest, object and tombstone, once each, and looks for every object that anything names. */
export function verifyArchive(root: string): ArchiveCheck[] {
  const checks = new Checks(root);
  for (const id of listArchiveManifests(root)) checks.source(id);
  for (const id of listDigests(root, "forgotten")) checks.source(id);
  for (const digest of listArchiveObjects(root)) checks.object(digest);
  return checks.all();
}

/** The same, for one manifest: its object and, if that is a chunk index, the chunks. */
export function verifyArchiveSource(root: string, manifestId: string): ArchiveCheck[] {
  const checks = new Checks(root);
  checks.source(manifestId);
  return checks.all();
}

class Checks {
  readonly #root: string;
  readonly #byPath = new Map<string, ArchiveCheck>();
  readonly #sizes = new Map<string, number>();
  /** The paths that something names and has not forgotten. */
  readonly #needed = new Set<string>();

  constructor(root: string) {
    this.#root = root;
  }

  all(): ArchiveCheck[] {
    return Array.from(this.#byPath.values(), (check) =>
      check.verdict === "missing" && !this.#needed.has(check.path) ? { ...check, verdict: "forgotten" } : check,
    );
  }

  source(id: string): void {
    const root = this.#root;
    this.#needed.add(`manifests/${id}`);
    this.#check(`manifests/${id}`, () => {
      const manifest = readArchiveManifest(root, id);
      if (!manifest || manifest.retention === "reference-only") return manifest !== undefined;
      if (!this.#named(manifest, true) || !isChunkIndexManifest(manifest)) return true;
      const forgotten = isForgotten(root, id);
      if (forgotten)
        this.#check(`forgotten/${id}`, () => holds(tombstonePath(root, id), Buffer.from(tombstoneText(id))));
      for (const chunk of readChunkIndex(root, id).chunks) this.#named(chunk, !forgotten);
      return true;
    });
  }

  object(digest: string): void {
    this.#check(`objects/${digest}`, () => {
      const bytes = readAddressed(this.#root, "objects", digest, MAX_OBJECT_BYTES);
      if (bytes) this.#sizes.set(digest, bytes.length);
      return bytes !== undefined;
    });
  }

  /** Whether the object is there and sound. */
  #named({ sha256, bytes }: ArchiveChunk, isNeeded: boolean): boolean {
    if (isNeeded) this.#needed.add(`objects/${sha256}`);
    this.object(sha256);
    const size = this.#sizes.get(sha256);
    if (size !== undefined && size !== bytes)
      throw new ArchiveError("ARCHIVE_DAMAGED", `it gives the wrong length for objects/${sha256}`);
    return size !== undefined;
  }

  #check(path: string, isPresent: () => boolean): void {
    if (this.#byPath.has(path)) return;
    try {
      this.#byPath.set(path, { path, verdict: isPresent() ? "retained" : "missing" });
    } catch (error) {
      this.#byPath.set(path, { path, verdict: "mismatch", reason: (error as Error).message });
    }
  }
}
