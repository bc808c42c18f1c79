// What `afterrun/session` promises. index.ts is the door between libraries.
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
export { type ByteSource, bytesSource } from "./byte-source.ts";
export { type Gates, gateEvent } from "./gates.ts";
export { sessionRef } from "./reference.ts";
export { hasFailed } from "./tool-calls.ts";
