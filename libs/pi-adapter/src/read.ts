import { AfterrunError, type Diagnostic, systemErrorCode } from "@afterrun/contracts";
import { type ByteSource, type LogFile, type LogReading, openLogFile, type ReadOptions } from "@afterrun/session";
import { defect } from "./diagnostics.ts";
import { PiRows } from "./rows.ts";

/** The first read is small, so that a log that is not wanted costs little more than its header. */
const HEADER_BYTES = 4096;
const CHUNK_BYTES = 256 * 1024;

export async function readPiLog(log: LogFile, options: ReadOptions): Promise<LogReading> {
  if (log.refusal) return unopened(log.refusal);
  if (options.source) return readSource(options.source, options);
  let source: ByteSource;
  try {
    source = openLogFile(log.path);
  } catch (error) {
    return unopened(accessDefect(error));
  }
  try {
    return readSource(source, options);
  } finally {
    source.close();
  }
}

function readSource(source: ByteSource, options: ReadOptions): LogReading {
  const rows = new PiRows(options);
  for (let position = 0; position < source.size && !rows.lines.stopped; ) {
    let chunk: Buffer;
    try {
      chunk = source.read(position, position === 0 ? HEADER_BYTES : CHUNK_BYTES);
    } catch (error) {
      return { ...rows.finish(), rejection: { ...accessDefect(error), offset: position } };
    }
    if (chunk.length === 0) break;
    rows.lines.push(chunk);
    position += chunk.length;
  }
  return rows.finish();
}

const unopened = (rejection: Diagnostic): LogReading => ({ header: null, decoder: null, rejection, diagnostics: [] });

function accessDefect(error: unknown): Diagnostic {
  const code = systemErrorCode(error);
  if (code !== undefined) return defect("PI_UNREADABLE", `the log cannot be read (${code})`);
  if (error instanceof AfterrunError && error.code === "NOT_A_FILE") return defect("PI_NOT_A_FILE", error.message);
  throw error;
}
