// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { CaseEvidence, ReviewLabel } from "./values.js";
import type { Sha256 } from "../../common/v1/scalars.js";
import type { Validator } from "../../validator.js";

/**
 * Something that may deserve a verdict. It never changes: verdicts are recorded beside it.
 */
export type WorkCase =
  | {
      /**
       * The version of this shape.
       */
      capture_schema: 2;
      /**
       * The digest of the canonical JSON of detector, target and reason. Evidence and metrics take no part.
       */
      id: Sha256;
      detector: WorkCaseDetector;
      target: WorkCaseTarget;
      /**
       * Follows from the reason.
       */
      classification: "candidate_defect";
      /**
       * Why it was captured.
       */
      reason: "repeat_without_progress";
      evidence: CaseEvidence;
      /**
       * What was measured. The reason says which are needed.
       */
      metrics: {
        /**
         * How many attempts were alike. Absent when they were not counted.
         */
        equivalentAttempts: number;
        /**
         * What the work took, in costUnit. Absent when it was not measured.
         */
        measuredCost?: number;
        /**
         * The most that it was allowed to take. Absent when no limit was set.
         */
        costLimit?: number;
        /**
         * The unit of both. Absent without them.
         */
        costUnit?: "wall_ms" | "tool_calls" | "usd";
      };
      /**
       * A case never resolves itself.
       */
      status: "unresolved";
      /**
       * A case never interrupts anyone.
       */
      visibility: "silent";
      /**
       * A case claims no cause.
       */
      causalAttribution: "not-established";
    }
  | {
      /**
       * The version of this shape.
       */
      capture_schema: 2;
      /**
       * The digest of the canonical JSON of detector, target and reason. Evidence and metrics take no part.
       */
      id: Sha256;
      detector: WorkCaseDetector;
      target: WorkCaseTarget;
      /**
       * Follows from the reason.
       */
      classification: "candidate_exemplar";
      /**
       * Why it was captured.
       */
      reason: "economical_exemplar";
      evidence: CaseEvidence;
      /**
       * What was measured. The reason says which are needed.
       */
      metrics: {
        /**
         * How many attempts were alike. Absent when they were not counted.
         */
        equivalentAttempts?: number;
        /**
         * What the work took, in costUnit. Absent when it was not measured.
         */
        measuredCost: number;
        /**
         * The most that it was allowed to take. Absent when no limit was set.
         */
        costLimit: number;
        /**
         * The unit of both. Absent without them.
         */
        costUnit: "wall_ms" | "tool_calls" | "usd";
      };
      /**
       * A case never resolves itself.
       */
      status: "unresolved";
      /**
       * A case never interrupts anyone.
       */
      visibility: "silent";
      /**
       * A case claims no cause.
       */
      causalAttribution: "not-established";
    }
  | {
      /**
       * The version of this shape.
       */
      capture_schema: 2;
      /**
       * The digest of the canonical JSON of detector, target and reason. Evidence and metrics take no part.
       */
      id: Sha256;
      detector: WorkCaseDetector;
      target: WorkCaseTarget;
      /**
       * Follows from the reason.
       */
      classification: "coverage_issue";
      /**
       * Why it was captured.
       */
      reason: "coverage_gap";
      evidence: CaseEvidence;
      /**
       * What was measured. The reason says which are needed.
       */
      metrics: {
        /**
         * How many attempts were alike. Absent when they were not counted.
         */
        equivalentAttempts?: number;
        /**
         * What the work took, in costUnit. Absent when it was not measured.
         */
        measuredCost?: number;
        /**
         * The most that it was allowed to take. Absent when no limit was set.
         */
        costLimit?: number;
        /**
         * The unit of both. Absent without them.
         */
        costUnit?: "wall_ms" | "tool_calls" | "usd";
      };
      /**
       * A case never resolves itself.
       */
      status: "unresolved";
      /**
       * A case never interrupts anyone.
       */
      visibility: "silent";
      /**
       * A case claims no cause.
       */
      causalAttribution: "not-established";
    };

/**
 * The rule that raised a case.
 */
export interface WorkCaseDetector {
  /**
   * Its name.
   */
  id: ReviewLabel;
  /**
   * Changes when the rule does.
   */
  version: ReviewLabel;
  /**
   * What it ran over. afterrun puts the host here.
   */
  population: ReviewLabel;
}

/**
 * The work that a case is about.
 */
export interface WorkCaseTarget {
  /**
   * The only kind.
   */
  kind: "work";
  /**
   * The body of work. afterrun digests the host and the session id.
   */
  snapshotDigest: Sha256;
  /**
   * The part of it, for people. afterrun names the turn and the occurrence.
   */
  obligationId: ReviewLabel;
  /**
   * The part of it, exactly. afterrun digests host, session id, turn, call signature and occurrence.
   */
  obligationDigest: Sha256;
}

export declare const isWorkCase: Validator<WorkCase>;
