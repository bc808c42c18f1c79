import { join } from "node:path";
import { sha256 } from "@afterrun/contracts";
import { ArchiveError } from "./errors.ts";
import { findPrivateDirectory, listPrivateDirectory, readPrivateFile } from "./private-storage.ts";

export const MAX_OBJECT_BYTES: number = 8 * 1024 * 1024;

/** The folders whose files are named by their own digest. */
export type Shelf = "objects" | "manifests";

export const isDigest = (text: string): boolean => /^[a-f0-9]{64}$/.test(text);

export const listArchiveObjects = (root: string): string[] => listDigests(root, "objects");
export const listArchiveManifests = (root: string): string[] => listDigests(root, "manifests");

export function listDigests(root: string, folder: string): string[] {
  return listPrivateDirectory(root, folder).filter(isDigest).toSorted();
}

/** Undefined if the file is absent. Throws if it does not hash to its name. */
export function readAddressed(root: string, shelf: Shelf, digest: string, maxBytes: number): Buffer | undefined {
  if (!isDigest(digest)) throw new ArchiveError("ARCHIVE_MISSING", "an archive id is 64 lower-case hex digits");
  const directory = findPrivateDirectory(root, shelf);
  const bytes = directory === undefined ? undefined : readPrivateFile(join(directory, digest), maxBytes);
  if (bytes && sha256(bytes) !== digest) throw damaged(`${shelf}/${digest}`);
  return bytes;
}

/** False if the file is absent. Throws if it holds anything else. */
export function holds(path: string, bytes: Uint8Array): boolean {
  const existing = readPrivateFile(path, MAX_OBJECT_BYTES);
  if (existing && !existing.equals(bytes)) throw damaged(path);
  return existing !== undefined;
}

const damaged = (name: string): ArchiveError =>
  new ArchiveError("ARCHIVE_DAMAGED", `${name} does not match its digest`);
