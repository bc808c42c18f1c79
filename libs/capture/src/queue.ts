import type { DealtCard } from "@afterrun/contracts";
import {
  Catalogue,
  cardId,
  newestId,
  readWorkCandidate,
  shortId,
  storageFault,
  undecidedComparisons,
  withheldRefs,
} from "@afterrun/reviewer";
import { needsVerdict, type RankedCase, rankCases } from "./ranking.ts";
import type { CaseScope } from "./scope.ts";

/** What waits for a verdict in a scope, as the archive has it now. */
export class Queue {
  readonly catalogue: Catalogue;
  readonly withheld: Set<string>;
  readonly notices: string[];
  readonly #cases: RankedCase[];

  constructor(root: string, scope: CaseScope) {
    this.catalogue = new Catalogue(root);
    this.withheld = withheldRefs(root);
    const { cases, notices } = rankCases(this.catalogue, scope);
    this.notices = notices;
    this.#cases = cases.filter(
      (ranked) => needsVerdict(ranked) && !this.withheld.has(ranked.entry.observed?.log.run.ref ?? ""),
    );
  }

  /** Undecided comparisons come first in every scope, since they withhold their runs from all. No card goes to a damaged case. */
  *cards(): Generator<DealtCard> {
    const { root } = this.catalogue;
    for (const { seal } of undecidedComparisons(root)) yield { kind: "comparison", comparisonId: seal };
    for (const { entry, decisions } of this.#cases) {
      try {
        readWorkCandidate(root, entry.caseManifestId);
      } catch (error) {
        this.notices.push(`Case ${shortId(entry.caseId)} is left out: ${storageFault(error)}`);
        continue;
      }
      yield { kind: "case", caseId: entry.caseId, priorDecisionId: newestId(decisions) };
    }
  }

  waitingBeside(dealt: DealtCard[]): number {
    const held = new Set(dealt.map(cardId));
    return this.#cases.filter(({ entry }) => !held.has(entry.caseId)).length;
  }
}
