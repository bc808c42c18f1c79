import type { DshV0CompactionPrune } from "@afterrun/contracts";
import { type Check, checkFor } from "../defect.ts";
import { answerOf, type DataOf, type DshEvent, replacedStretch, type SurfaceEvent } from "../events.ts";
import { areDistinct, assertRelated, fingerprint } from "./checks.ts";
import { assertCitations, citesAll } from "./citations.ts";
import { SeqList } from "./seq-list.ts";

const assertRange: Check = checkFor("DSH_SURFACE_RANGE_INVALID");
const assertRewrite: Check = checkFor("DSH_SURFACE_TOOL_REWRITE_INVALID");
export const assertProvenance: Check = checkFor("DSH_SURFACE_PROVENANCE_INCOMPLETE");

/** What is kept of a member: one of these, or for a tool result its fingerprint, which is never negative. */
const [USER_MESSAGE, OTHER_MESSAGE] = [-1, -2];

/** The messages that the model currently sees, in order. */
export class Surface {
  readonly #members = new SeqList();
  /** The seq of the system message that comes first. */
  #head: number | undefined;

  check(event: DshEvent): void {
    if ("surfaceOp" in event) this.#add(event);
    else if (event.type === "image/offload") this.#checkOffload(event.data);
    else if (event.type === "compaction/prune" || event.type === "compaction/summary") this.#checkShadow(event.data);
  }

  #add(event: SurfaceEvent): void {
    const citations = ("sourceEventSeqs" in event && event.sourceEventSeqs) || [];
    assertCitations(citations, event.seq);
    const isSystem = event.type === "system/message";
    if (isSystem && this.#head === undefined) {
      assertRelated(this.#members.isEmpty, "type", "The first system message must come before all other messages.");
      this.#head = event.seq;
    }
    const mark = markOf(event);
    const ends = replacedStretch(event);
    if (!ends) return this.#members.append(event.seq, mark);

    const stretch = this.#members.stretch(...ends);
    assertRange(stretch, "surfaceOp", "A replacement must cover a stretch of the messages that the model sees.");
    if (ends[0] === this.#head) {
      assertRange(
        isSystem && stretch.length === 1,
        "surfaceOp",
        "Only a system message can replace the first one, alone.",
      );
      this.#head = event.seq;
    }
    assertProvenance(citesAll(citations, stretch), "sourceEventSeqs", "A replacement must cite all that it removes.");
    if (event.type === "tool/result") {
      const isRewrite = stretch.length === 1 && this.#members.valueAt(ends[0]) === mark;
      assertRewrite(isRewrite, "data", "A replacing result must cover one result, and change only its content.");
    }
    this.#members.replace(stretch, event.seq, mark);
  }

  #checkShadow({ shadowedRange, shadowedSeqs }: DshV0CompactionPrune): void {
    const stretch = this.#members.stretch(shadowedRange.start, shadowedRange.end);
    const isExact =
      stretch?.length === shadowedSeqs.length && stretch.every((seq, index) => seq === shadowedSeqs[index]);
    assertRelated(isExact, "data.shadowedSeqs", "A compaction must list exactly the stretch that it shadows.");
    assertRelated(
      shadowedRange.start !== this.#head,
      "data.shadowedRange",
      "A compaction covers the first system message.",
    );
  }

  #checkOffload({ targets }: DataOf<"image/offload">): void {
    assertRelated(
      areDistinct(targets.map(({ seq }) => seq)),
      "data.targets",
      "An offload names the same message twice.",
    );
    for (const [index, { seq, imageIndexes }] of targets.entries()) {
      const path = `data.targets[${index}]`;
      const isTarget = (this.#members.valueAt(seq) ?? OTHER_MESSAGE) !== OTHER_MESSAGE;
      assertRelated(isTarget, `${path}.seq`, "An offload must name a user message or result that the model sees.");
      const ascends = imageIndexes.every((image, at) => image > (imageIndexes[at - 1] ?? -1));
      assertRelated(ascends, `${path}.imageIndexes`, "The images of an offload must ascend.");
    }
  }
}

function markOf(event: SurfaceEvent): number {
  if (event.type !== "tool/result") return event.type === "user/message" ? USER_MESSAGE : OTHER_MESSAGE;
  const { data } = event;
  const emptied = { ...answerOf(data), content: null };
  return fingerprint({ ...data, message: { ...data.message, content: emptied } });
}
