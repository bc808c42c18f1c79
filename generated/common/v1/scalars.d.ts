// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.

/**
 * An integer that a double holds exactly.
 */
export type SafeInteger = number;

/**
 * A safe integer from 0.
 */
export type Natural = number;

/**
 * A safe integer from 1.
 */
export type Positive = number;

/**
 * A string of at least one character.
 */
export type NonEmptyText = string;

/**
 * A SHA-256 digest in lower-case hex.
 */
export type Sha256 = string;
