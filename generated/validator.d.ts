// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
/** Answers whether a value that `JSON.parse` could return fits a schema, and names that schema. */
export interface Validator<T> {
  (input: unknown): input is T;
  readonly schema: string;
}
