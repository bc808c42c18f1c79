export { readDrift } from "../drift.ts";
export { type EventOptions, readEvents } from "../events.ts";
export { type FactsOptions, readFacts } from "../facts.ts";
export type { ScanOptions, SourceOptions } from "../options.ts";
export { listSessions, type ReportOptions, scan } from "../report.ts";
export { listSources } from "../sources.ts";
export { readTimeline } from "../timeline.ts";
