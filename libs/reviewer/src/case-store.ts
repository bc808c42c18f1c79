import { describeArchiveSource, stageArchiveSource, type WriteGroup, writeNow } from "@afterrun/archive";
import { assertValid, canonicalJson, isWorkCase, parse, type WorkCase } from "@afterrun/contracts";
import { ReviewError, shortId, storageFault } from "./errors.ts";
import { jsonSource, readJsonText } from "./stored-source.ts";
import { buildWorkCapture } from "./work-case.ts";

export const CASE_PARSER = { id: "work-capture", version: "2" };

const sourceIdOf = ({ id }: WorkCase): string => `work-case-${id}`;

/** The manifest id that storing a built case would give. */
export function caseManifestIdOf(candidate: WorkCase): string {
  return describeArchiveSource(jsonSource(sourceIdOf(candidate), CASE_PARSER, candidate)).manifestId;
}

/** The case as the builder makes it. Throws a TypeError unless that is the case given. */
function rebuilt(candidate: WorkCase): WorkCase {
  const built = buildWorkCapture(candidate);
  if (canonicalJson(built) !== canonicalJson(candidate))
    throw new TypeError("the case's id or the order of its evidence is not canonical");
  return built;
}

/** Stores a case, and gives its manifest id. */
export function retainWorkCandidate(root: string, candidate: WorkCase): string {
  return writeNow(root, (group) => stageWorkCandidate(group, candidate));
}

/** As `retainWorkCandidate`, once the group is committed. */
export function stageWorkCandidate(group: WriteGroup, candidate: WorkCase): string {
  assertValid(isWorkCase, candidate);
  return stageArchiveSource(group, jsonSource(sourceIdOf(candidate), CASE_PARSER, rebuilt(candidate))).manifestId;
}

export function readWorkCandidate(root: string, caseManifestId: string): WorkCase {
  try {
    const { text, sourceId } = readJsonText(root, caseManifestId, CASE_PARSER);
    const candidate = rebuilt(parse(isWorkCase, text));
    if (sourceId !== sourceIdOf(candidate)) throw new TypeError("its manifest names another case");
    return candidate;
  } catch (cause) {
    const fault = cause instanceof TypeError ? cause.message : storageFault(cause);
    const message = `the case with manifest ${shortId(caseManifestId)} is damaged: ${fault}. Restore it from a backup; \`afterrun verify\` lists all damage.`;
    throw new ReviewError("REVIEW_DAMAGED", message, { cause });
  }
}
