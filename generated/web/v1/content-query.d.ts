// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Validator } from "../../validator.js";

/**
 * The query of `GET /api/runs/<ref>/content`.
 */
export interface WebContentQuery {
  /**
   * The lowest `seq` of the entries wanted.
   */
  from: string;
  /**
   * The highest. Absent: only the entries at `from`, however long they are.
   */
  to?: string;
}

export declare const isWebContentQuery: Validator<WebContentQuery>;
