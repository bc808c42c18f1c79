export {
  type Adapter,
  type Discovery,
  type Drift,
  type LogFile,
  type LogReading,
  type ReadOptions,
  type SessionHeader,
  statusOf,
} from "./adapter.ts";
export { type ByteSource, bytesSource, openLogFile } from "./byte-source.ts";
export { type Gates, gateEvent, OPEN_GATES } from "./gates.ts";
export {
  JsonLines,
  LINE_FAULT_WORDING,
  type LineFault,
  type LineHandler,
  MAX_LINE_BYTES,
  MAX_NESTING,
} from "./json-lines.ts";
export { nameOrDigest, safeIdentifier, sessionRef } from "./reference.ts";
export { inert, oneLine, safeLabel, safeText, safeValue } from "./safe-text.ts";
export { addTokens, noTokens, priceTierOf, promptTokens, SpendLedger, totalTokens } from "./spend.ts";
export { describeCall, exitedBadly, hasFailed, isRecord } from "./tool-calls.ts";
export { folderLineage, isAbsoluteAnywhere, isWindowsPath, lastSegment } from "./workspace.ts";
