import { isUtf8 } from "node:buffer";
import { type HistoryDamage, isWorkCaseDecision, type WorkCaseDecision } from "@afterrun/contracts";
import { buildDecision, newestId } from "./decision.ts";
import { jsonOrNothing } from "./stored-source.ts";

const LF = 0x0a;

export interface HistoryReading {
  /** Oldest first, up to any damage. */
  decisions: WorkCaseDecision[];
  damage: HistoryDamage | null;
}

export const historyLine = (decision: WorkCaseDecision): string => `${JSON.stringify(decision)}\n`;

/** Checks a history in one pass: one hash for each line. */
export function parseHistory(bytes: Buffer, caseId: string): HistoryReading {
  const decisions: WorkCaseDecision[] = [];
  const seen = new Set<string>();
  let start = 0;
  const damaged = (kind: HistoryDamage["kind"], message: string): HistoryReading => ({
    decisions,
    damage: { kind, message, soundBytes: start },
  });
  if (bytes.length === 0) return damaged("missing", "its history is empty");
  const isAllUtf8 = isUtf8(bytes);
  for (let line = 1; start < bytes.length; line++) {
    const end = bytes.indexOf(LF, start);
    if (end === -1) return damaged("torn", `line ${line} of its history is incomplete`);
    const isText = isAllUtf8 || isUtf8(bytes.subarray(start, end));
    const decision = isText ? parseLine(bytes.toString("utf8", start, end)) : undefined;
    if (!decision) return damaged("altered", `line ${line} of its history is not a decision that matches its id`);
    if (decision.caseId !== caseId) return damaged("altered", `line ${line} of its history belongs to another case`);
    if (!seen.has(decision.id)) {
      if (decision.priorDecisionId !== newestId(decisions))
        return damaged("altered", `line ${line} of its history does not follow the line before it`);
      seen.add(decision.id);
      decisions.push(decision);
    }
    start = end + 1;
  }
  return { decisions, damage: null };
}

/** Writing the decision again must give the same text, which also rules out repeated keys and other spellings. */
function parseLine(text: string): WorkCaseDecision | undefined {
  const value = jsonOrNothing(text);
  return isWorkCaseDecision(value) && JSON.stringify(buildDecision(value)) === text ? value : undefined;
}
