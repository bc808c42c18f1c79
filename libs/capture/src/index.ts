export { type ArchivePlace, archivePlace } from "./archive-place.ts";
export { type CaptureOptions, capture, writing } from "./capture.ts";
export { safeHistory } from "./cards.ts";
export { type Desk, type DeskOptions, openDesk } from "./desk.ts";
export { forgetRun } from "./forget.ts";
export { resolveOperator } from "./operator.ts";
export { type ListOptions, listCases } from "./ranking.ts";
