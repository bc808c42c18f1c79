import { type CaseStanding, sha256, type WorkCaseDecision } from "@afterrun/contracts";

export type DecisionFields = Omit<WorkCaseDecision, "decision_schema" | "id">;

/** A decision with its id, and its keys in the stored order. */
export function buildDecision(fields: DecisionFields): WorkCaseDecision {
  const { caseId, priorDecisionId, disposition, author, evidence, note } = fields;
  // The keys are flat and written in sorted order, which is canonical JSON at a quarter of the general cost.
  const id = sha256(JSON.stringify({ author, caseId, disposition, evidence, note, priorDecisionId }));
  return { decision_schema: 1, id, caseId, priorDecisionId, disposition, author, evidence, note };
}

export const standingOf = (history: readonly WorkCaseDecision[]): CaseStanding =>
  history.at(-1)?.disposition ?? "unresolved";

export const newestId = (history: readonly WorkCaseDecision[]): string | null => history.at(-1)?.id ?? null;

export const isResolved = (standing: CaseStanding): boolean =>
  standing !== "unresolved" && standing !== "uncertain" && standing !== "skip";
