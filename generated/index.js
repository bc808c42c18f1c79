// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
export * from "./session/v1/event.js";
export * from "./session/v1/finding.js";
