import { mkdir, open, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { assertPrivateStorage, NEW_SYNCED_FILE, stagingPath } from "@afterrun/archive";
import { AfterrunError, type RetentionAbsence, sha256 } from "@afterrun/contracts";
import {
  blobName,
  type ContentKind,
  type ContentReference,
  MANIFEST_FILE,
  MAX_BLOB_BYTES,
  RECORD_FILE,
} from "@afterrun/retention-reader/wire";

/** Outgrown blobs stay a while, for a reader who holds an earlier manifest. */
const MAX_OUTGROWN_BYTES = 4 * MAX_BLOB_BYTES;

export const ABSENT: RetentionAbsence = { status: "missing", path: null, sha256: null, bytes: null };

export function referenceTo(kind: ContentKind, bytes: Uint8Array): ContentReference & { status: "retained" } {
  const digest = sha256(bytes);
  return { status: "retained", path: blobName(kind, digest), sha256: digest, bytes: bytes.length };
}

/** The files of one execution. Whatever the moment of a crash, a manifest on disk names only blobs that are there. */
export class ExecutionFolder {
  readonly #path: string;
  readonly #current = new Map<ContentKind, { bytes: Buffer; reference: ContentReference }>();
  readonly #written = new Set<string>();
  /** Blobs that the start of a later blob repeats, or that were cut back: name to length, oldest first. */
  readonly #outgrown = new Map<string, number>();
  #hasNewBlobs = false;
  #record = "";

  constructor(path: string) {
    this.#path = path;
  }

  /** The folder appears with its first manifest already in it. */
  async create(manifest: string, record: string): Promise<void> {
    assertPrivateStorage();
    const parent = dirname(this.#path);
    await mkdir(parent, { recursive: true, mode: 0o700 });
    // The folder itself is owner-only. Its parent must just keep others from swapping it.
    const { mode } = await stat(parent);
    if (mode & 0o002 && !(mode & 0o1000))
      throw new AfterrunError("STORAGE_NOT_PRIVATE", `anyone can write to ${parent}`);
    const staging = stagingPath(parent);
    await mkdir(staging, 0o700);
    try {
      await all([writeNew(join(staging, MANIFEST_FILE), manifest), writeNew(join(staging, RECORD_FILE), record)]);
      await sync(staging);
      await rename(staging, this.#path);
    } catch (error) {
      await rm(staging, { recursive: true, force: true });
      throw error;
    }
    this.#record = record;
    await sync(parent);
  }

  referenceOf(kind: ContentKind): ContentReference {
    return this.#current.get(kind)?.reference ?? ABSENT;
  }

  /** Unchanged bytes are neither hashed nor written again. After a failure the earlier blob still stands. */
  async store(kind: ContentKind, bytes: Buffer | undefined): Promise<void> {
    const earlier = this.#current.get(kind);
    if (!bytes) return void this.#current.delete(kind);
    if (earlier?.bytes.equals(bytes)) return;
    const reference = referenceTo(kind, bytes);
    if (!this.#written.has(reference.path)) {
      await writeNew(join(this.#path, reference.path), bytes);
      this.#written.add(reference.path);
      this.#hasNewBlobs = true;
    }
    this.#current.set(kind, { bytes, reference });
    this.#outgrown.delete(reference.path);
    const shared = Math.min(bytes.length, earlier?.bytes.length ?? 0);
    if (earlier?.reference.path && earlier.bytes.compare(bytes, 0, shared, 0, shared) === 0)
      this.#outgrown.set(earlier.reference.path, earlier.bytes.length);
  }

  /** The record goes first, so that a terminal manifest always has its record. */
  async publish(manifest: string, record: string): Promise<void> {
    const at = (name: string): string => join(this.#path, name);
    const isRecordNew = record !== this.#record;
    await all([
      writeNew(at("manifest.pending"), manifest),
      isRecordNew && writeNew(at("execution.pending"), record),
      this.#hasNewBlobs && sync(this.#path),
    ]);
    if (isRecordNew) await rename(at("execution.pending"), at(RECORD_FILE));
    await rename(at("manifest.pending"), at(MANIFEST_FILE));
    await sync(this.#path);
    this.#record = record;
    this.#hasNewBlobs = false;
    await this.#dropOutgrown();
  }

  async #dropOutgrown(): Promise<void> {
    let total = [...this.#outgrown.values()].reduce((sum, length) => sum + length, 0);
    for (const [name, length] of this.#outgrown) {
      if (total <= MAX_OUTGROWN_BYTES) return;
      await rm(join(this.#path, name), { force: true });
      this.#outgrown.delete(name);
      this.#written.delete(name);
      total -= length;
    }
  }
}

async function writeNew(path: string, content: Buffer | string): Promise<void> {
  try {
    await writeFile(path, content, NEW_SYNCED_FILE);
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

async function sync(directory: string): Promise<void> {
  const handle = await open(directory);
  await handle.sync().finally(() => handle.close());
}

/** Unlike `Promise.all`, it leaves no write running when it rejects. */
async function all(writes: unknown[]): Promise<void> {
  for (const result of await Promise.allSettled(writes)) if (result.status === "rejected") throw result.reason;
}
