export { buildPiLog, type PiLogOptions } from "./build-log.ts";
