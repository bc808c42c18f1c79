import { join } from "node:path";
import {
  ensurePrivateDirectory,
  findPrivateDirectory,
  isDigest,
  listPrivateDirectory,
  MAX_OBJECT_BYTES,
  readPrivateFile,
  writeOnce,
} from "@afterrun/archive";
import { assertValid, canonicalDigest, canonicalJson, parse, type Validator } from "@afterrun/contracts";
import { ReviewError } from "./errors.ts";

// The records that afterrun keeps beside the wire's own files. Each is written once, as canonical JSON with a digest
// of itself. A place is the path below the archive, one name for each level.

export function sealed<Fields extends object>(fields: Fields): Fields & { seal: string } {
  return { ...fields, seal: canonicalDigest(fields) };
}

export function recordText<T>(validator: Validator<T>, record: T): string {
  assertValid(validator, record);
  return canonicalJson(record);
}

/** False, with nothing changed, if the place is taken. */
export function writeRecord<T>(root: string, place: string[], validator: Validator<T>, record: T): boolean {
  const text = recordText(validator, record);
  return writeOnce(join(ensurePrivateDirectory(root, ...place.slice(0, -1)), ...place.slice(-1)), text);
}

/** Undefined if it is absent. Throws if it is damaged, or if `belongsHere` says that it was written for another place. */
export function readRecord<T extends { seal: string }>(
  root: string,
  place: string[],
  validator: Validator<T>,
  belongsHere: (record: T) => boolean,
): T | undefined {
  const folder = findPrivateDirectory(root, ...place.slice(0, -1));
  const bytes = folder === undefined ? undefined : readPrivateFile(join(folder, ...place.slice(-1)), MAX_OBJECT_BYTES);
  if (!bytes) return undefined;
  const record = parse(validator, bytes.toString());
  const { seal, ...fields } = record;
  if (canonicalDigest(fields) !== seal || !bytes.equals(Buffer.from(canonicalJson(record))))
    throw new ReviewError("REVIEW_DAMAGED", "it does not match its seal");
  if (!belongsHere(record)) throw new ReviewError("REVIEW_DAMAGED", "it was written under another name");
  return record;
}

/** The digests that name a folder's entries, each followed by `suffix`. */
export function listIds(root: string, folder: string, suffix = ""): string[] {
  return listPrivateDirectory(root, folder)
    .flatMap((name) => (name.slice(64) === suffix && isDigest(name.slice(0, 64)) ? name.slice(0, 64) : []))
    .toSorted();
}
