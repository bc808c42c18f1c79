import * as fc from "fast-check";
import type { BuiltLog } from "../script.ts";
import { type ScriptOptions, sessionScripts } from "../script-arbitraries.ts";
import { buildPiLog, type PiLogOptions } from "./build-log.ts";

/** Valid pi logs. The format varies unless it is given. */
export function piLogs(options: PiLogOptions & ScriptOptions = {}): fc.Arbitrary<BuiltLog> {
  const formats = options.format === undefined ? fc.constantFrom(1, 2, 3) : fc.constant(options.format);
  return fc.tuple(sessionScripts(options), formats).map(([script, format]) => buildPiLog(script, { format }));
}
