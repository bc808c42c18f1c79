import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterrunHome, canonicalDigest, sha256, systemErrorCode } from "@afterrun/contracts";
import { codeDigest } from "./code-digest.ts";

const DIGEST_LENGTH = 64;
const MAX_FILES = 32;
const MAX_AGE_MS = 30 * 24 * 3_600_000;

/** The cache is never needed, so a file system that refuses it is no error. */
function unlessRefused(action: () => void): void {
  try {
    action();
  } catch (error) {
    if (systemErrorCode(error) === undefined) throw error;
  }
}

/**
 * Entries that only this build reads, such as the summaries of one source: a digest, then the JSON that it covers. A file is replaced
 * whole, so concurrent scans see an old one or a new one, and a damaged one reads as empty.
 */
export class CacheFile<Entry> {
  readonly #folder = join(afterrunHome(), "cache");
  readonly #path: string;
  #stored: Record<string, Entry> = {};
  readonly #kept: Record<string, Entry> = {};
  #hasNew = false;

  constructor(key: unknown) {
    this.#path = join(this.#folder, `${canonicalDigest([codeDigest(), key]).slice(0, 32)}.scan`);
    unlessRefused(() => {
      const bytes = readFileSync(this.#path);
      const body = bytes.subarray(DIGEST_LENGTH + 1);
      if (bytes.toString("latin1", 0, DIGEST_LENGTH) === sha256(body)) this.#stored = JSON.parse(body.toString());
    });
  }

  get(key: string): Entry | undefined {
    return this.#stored[key];
  }

  keep(key: string, entry: Entry): void {
    this.#kept[key] = entry;
    this.#hasNew ||= entry !== this.#stored[key];
  }

  /** Writes what was kept, if that is a change. What was not is dropped, once the file has `spare` entries or more. */
  save(spare = 0): void {
    const storedCount = Object.keys(this.#stored).length;
    const keepsAll = storedCount < spare;
    if (!this.#hasNew && (keepsAll || Object.keys(this.#kept).length === storedCount)) return;
    const body = JSON.stringify(keepsAll ? { ...this.#stored, ...this.#kept } : this.#kept);
    const staged = `${this.#path}.${randomUUID()}`;
    unlessRefused(() => {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      try {
        writeFileSync(staged, `${sha256(body)}\n${body}`, { mode: 0o600 });
        renameSync(staged, this.#path);
      } finally {
        rmSync(staged, { force: true });
      }
      this.#prune();
    });
  }

  #prune(): void {
    const files = readdirSync(this.#folder)
      .filter((name) => /^[\da-f]{32}\.scan/.test(name))
      .map((name) => ({ path: join(this.#folder, name), written: statSync(join(this.#folder, name)).mtimeMs }))
      .toSorted((a, b) => b.written - a.written);
    for (const [rank, { path, written }] of files.entries())
      if (rank >= MAX_FILES || Date.now() - written > MAX_AGE_MS) rmSync(path, { force: true });
  }
}
