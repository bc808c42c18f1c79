// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
import type { Natural, Sha256 } from "../../common/v1/scalars.js";

/**
 * A name of 1 to 512 characters, none of them a control character. Writers count UTF-16 units.
 */
export type ReviewLabel = string;

/**
 * An operator's verdict on a case. `uncertain` and `skip` leave it unresolved, and are never agreement.
 */
export type Disposition = "confirmed_defect" | "expected_behavior" | "exemplar" | "uncertain" | "skip";

/**
 * The newest decision's disposition, or `unresolved` when there is no decision.
 */
export type CaseStanding = "unresolved" | "confirmed_defect" | "expected_behavior" | "exemplar" | "uncertain" | "skip";

/**
 * The id of the newest decision on the case. Null when there is none.
 */
export type PriorDecisionId = Sha256 | null;

/**
 * The operator's own words; empty for none. Writers count UTF-16 units.
 */
export type DecisionNote = string;

/**
 * Digests of what supports it, without repeats. Writers sort them.
 */
export type CaseEvidence = Sha256[];

/**
 * The digest of the record's canonical JSON without this key, so that a changed byte shows.
 */
export type RecordSeal = Sha256;

/**
 * Epoch milliseconds, by the writer's clock.
 */
export type RecordTime = Natural;
