// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
export type * from "./validator.js";
export type * from "./common/v1/scalars.js";
export * from "./session/v1/event.js";
export * from "./session/v1/finding.js";
export type * from "./session/v1/values.js";
