export { piLogs } from "./arbitraries.ts";
export { buildPiLog, type PiLogOptions } from "./build-log.ts";
