import { AfterrunError, ContractError, StrictJsonError, systemErrorCode } from "@afterrun/contracts";

export type ReviewErrorCode =
  /** The request, author, page or choice is not well formed. */
  | "REVIEW_INVALID"
  /** The batch, case, card or comparison is not there, or not within reach of this reviewer. */
  | "REVIEW_NOT_FOUND"
  /** Someone else decided first. Nothing was written. */
  | "REVIEW_CONFLICT"
  /** Another writer holds the case's lock. */
  | "REVIEW_BUSY"
  /** Something stored fails its checks. It is never repaired or written over. */
  | "REVIEW_DAMAGED"
  /** Decisions cannot be recorded here. */
  | "REVIEW_UNAVAILABLE"
  /** All five cards of the debrief are used. */
  | "REVIEW_BUDGET_SPENT";

/** Its message says what happened and what to do, and holds nothing from a log. */
export class ReviewError extends AfterrunError<ReviewErrorCode> {
  override readonly name: string = "ReviewError";
}

/** Why stored data could not be used, in words that quote none of it. Any other error is a fault, and is thrown on. */
export function storageFault(error: unknown): string {
  if (error instanceof AfterrunError || error instanceof ContractError || error instanceof StrictJsonError)
    return error.message;
  const code = systemErrorCode(error);
  if (code === undefined) throw error;
  return `the file system answered ${code}`;
}

/** Enough of a digest to tell it from its neighbours, and to type. */
export const shortId = (digest: string): string => digest.slice(0, 12);
