import { type ArchiveSourceInput, readArchiveSource, retainArchiveSource } from "@afterrun/archive";
import type { ArchiveManifest } from "@afterrun/contracts";
import { ReviewError } from "./errors.ts";

type Parser = ArchiveManifest["parser"];

export const isParsedBy = (manifest: ArchiveManifest, { id, version }: Parser): boolean =>
  manifest.parser.id === id && manifest.parser.version === version;

/** A value as compact JSON, in the order of its keys. */
export function jsonSource(sourceId: string, parser: Parser, value: unknown): ArchiveSourceInput {
  return { sourceId, parser, bytes: Buffer.from(JSON.stringify(value)), retention: "exact" };
}

/** Gives the manifest id. */
export function retainJson(root: string, sourceId: string, parser: Parser, value: unknown): string {
  return retainArchiveSource(root, jsonSource(sourceId, parser, value)).manifestId;
}

export function readJsonText(root: string, manifestId: string, parser: Parser): { text: string; sourceId: string } {
  const reading = readArchiveSource(root, manifestId);
  if (reading.status === "error") throw new ReviewError("REVIEW_DAMAGED", reading.reason);
  if (reading.status === "missing")
    throw new ReviewError("REVIEW_DAMAGED", `its ${reading.reason === "manifest" ? "manifest" : "object"} is missing`);
  if (!isParsedBy(reading.reference, parser) || reading.reference.retention !== "exact")
    throw new ReviewError("REVIEW_DAMAGED", `it is not an exact source for ${parser.id} ${parser.version}`);
  return { text: reading.bytes.toString(), sourceId: reading.reference.sourceId };
}

/** Undefined for text that is not JSON, which no schema accepts. */
export function jsonOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
