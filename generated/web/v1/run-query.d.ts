// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { DetectorName } from "../../session/v1/finding.js";
import type { Host } from "../../session/v1/values.js";
import type { Validator } from "../../validator.js";

/**
 * The query of `GET /api/runs`. An absent filter lets every run through.
 */
export interface WebRunQuery {
  host?: Host;
  /**
   * The last segment of the working directory.
   */
  workspace?: string;
  detector?: DetectorName;
  /**
   * As `--since`, which it replaces.
   */
  since?: string;
  /**
   * As `--until`, which it replaces.
   */
  until?: string;
  /**
   * Allows an answer from a scan up to a minute old. Absent: the logs are scanned again.
   */
  reuse?: "true";
}

export declare const isWebRunQuery: Validator<WebRunQuery>;
