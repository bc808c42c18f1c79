export * from "./api/scan.ts";
export { SEVERITY_RANK, wentWrong } from "./incidents.ts";
export { reportOf } from "./report.ts";
export type { ScannedLog } from "./rows.ts";
export { wasteOf } from "./runs.ts";
export { type ScannedLogs, scanLogs } from "./scan-logs.ts";
export { type ReadableLog, scanOne } from "./select.ts";
