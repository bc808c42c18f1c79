import type { DealtCard, DebriefCheckpoint } from "@afterrun/contracts";
import { readDebriefState, saveCheckpoint } from "./checkpoint.ts";
import { isChosen } from "./comparison.ts";
import { newestId } from "./decision.ts";
import { ReviewError } from "./errors.ts";
import { examineHistory } from "./history.ts";

const DEBRIEF_BUDGET = 5;

export const cardId = (card: DealtCard): string => (card.kind === "case" ? card.caseId : card.comparisonId);

/** Read from the decisions themselves, so that no crash can set the budget and the histories apart. */
export function isSpent(root: string, card: DealtCard): boolean {
  if (card.kind === "comparison") return isChosen(root, card.comparisonId);
  return newestId(examineHistory(root, card.caseId).decisions) !== card.priorDecisionId;
}

/** The cards held, then the first of the queue that are not among them, up to the budget. A full hand asks for no queue. */
export function toppedUp(held: DealtCard[], queueBeside: (held: DealtCard[]) => Iterable<DealtCard>): DealtCard[] {
  const cards = [...held];
  if (cards.length < DEBRIEF_BUDGET)
    for (const card of queueBeside(held))
      if (!cards.some((other) => cardId(other) === cardId(card)) && cards.push(card) === DEBRIEF_BUDGET) break;
  return cards;
}

/** The cards with a comparison among them. If none is free, it takes that of the last case that has not been answered. */
export function withComparison(root: string, held: DealtCard[], comparisonId: string): DealtCard[] {
  if (held.some((card) => cardId(card) === comparisonId)) return held;
  const comparison: DealtCard = { kind: "comparison", comparisonId };
  if (held.length < DEBRIEF_BUDGET) return [comparison, ...held];
  const unanswered = held.findLastIndex((card) => card.kind === "case" && !isSpent(root, card));
  if (unanswered !== -1) return [comparison, ...held.toSpliced(unanswered, 1)];
  throw new ReviewError("REVIEW_BUDGET_SPENT", "all five cards of this debrief are used; add --new to open another");
}

export interface Dealing {
  scope: string;
  author: string;
  now: number;
  /** Opens a new debrief. Given a number or null, only in place of that debrief. */
  renew?: true | { replaces: number | null };
  /** Gives the cards, from those held. It is asked again if another writer gets in first. */
  deal(held: DealtCard[]): DealtCard[];
}

/** Opens or resumes a scope's debrief, and gives it as read back from the archive. Undefined if it has no card yet. */
export function dealDebrief(root: string, { scope, author, now, renew, deal }: Dealing): DebriefCheckpoint | undefined {
  for (;;) {
    const { revision, checkpoint, damage } = readDebriefState(root, scope);
    if (damage && !renew) throw damage;
    if (typeof renew === "object" && renew.replaces !== (checkpoint?.number ?? null))
      throw new ReviewError("REVIEW_CONFLICT", "a new debrief has already been opened");
    const resumed = renew ? undefined : checkpoint;
    const cards = deal(resumed?.cards ?? []);
    const isUnchanged = resumed
      ? cards.map(cardId).join() === resumed.cards.map(cardId).join()
      : revision === 0 && cards.length === 0;
    if (isUnchanged) return checkpoint;
    const { number, openedBy, openedAt } = resumed ?? {
      number: (checkpoint?.number ?? revision) + 1,
      openedBy: author,
      openedAt: now,
    };
    if (saveCheckpoint(root, { scope, revision: revision + 1, number, openedBy, openedAt, cards }))
      return readDebriefState(root, scope).checkpoint;
  }
}
