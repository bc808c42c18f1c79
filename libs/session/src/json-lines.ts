import { nestsDeeperThan } from "@afterrun/contracts";

export const MAX_LINE_BYTES: number = 64 * 1024 * 1024;
export const MAX_NESTING = 512;

export type LineFault = "too-long" | "too-deep" | "not-utf8" | "blank" | "malformed";

export const LINE_FAULT_WORDING: Record<LineFault, string> = {
  "too-long": `is longer than ${MAX_LINE_BYTES / 1024 / 1024} MiB`,
  "too-deep": `nests more than ${MAX_NESTING} deep`,
  "not-utf8": "is not UTF-8",
  blank: "is blank",
  malformed: "is not valid JSON",
};

export interface LineHandler {
  row(value: unknown): void;
  /** `bytes` is the line without its LF. A line that is too long is reported at once, with no bytes, and skipped. */
  fault(fault: LineFault, bytes: Buffer): void;
}

const LF = 0x0a;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Splits bytes into JSON lines, on LF only. It holds one line at a time. */
export class JsonLines {
  /** The line being reported, from 1. */
  line = 1;
  /** Where that line starts in the stream. */
  offset = 0;
  /** The byte after its LF. */
  endOffset = 0;
  /** A handler sets this to hear no more. */
  stopped = false;
  readonly #handler: LineHandler;
  #pieces: Buffer[] = [];
  #pendingBytes = 0;

  constructor(handler: LineHandler) {
    this.#handler = handler;
  }

  /** How many bytes have come since the last LF. */
  get pendingBytes(): number {
    return this.#pendingBytes;
  }

  /** The chunk must stay unchanged until the line that it ends in is complete. */
  push(chunk: Buffer): void {
    for (let start = 0; start < chunk.length && !this.stopped; ) {
      const end = chunk.indexOf(LF, start);
      if (end === -1) return this.#hold(chunk.subarray(start));
      this.#completeLine(chunk.subarray(start, end), 1);
      start = end + 1;
    }
  }

  /** Reports what follows the last LF as a line, for hosts that accept one without it. */
  flush(): void {
    if (this.#pendingBytes > 0 && !this.stopped) this.#completeLine(Buffer.alloc(0), 0);
  }

  #hold(piece: Buffer): void {
    const wasTooLong = this.#pendingBytes > MAX_LINE_BYTES;
    this.#pendingBytes += piece.length;
    if (this.#pendingBytes <= MAX_LINE_BYTES) this.#pieces.push(piece);
    else if (!wasTooLong) {
      this.#pieces = [];
      this.endOffset = this.offset + this.#pendingBytes;
      this.#handler.fault("too-long", Buffer.alloc(0));
    }
  }

  #completeLine(last: Buffer, terminator: number): void {
    const length = this.#pendingBytes + last.length;
    if (length > MAX_LINE_BYTES) this.#hold(last);
    const bytes = this.#pieces.length > 0 ? Buffer.concat([...this.#pieces, last]) : last;
    this.#pieces.length = 0;
    this.#pendingBytes = 0;
    this.endOffset = this.offset + length + terminator;
    if (length <= MAX_LINE_BYTES) this.#parse(bytes);
    this.offset = this.endOffset;
    this.line++;
  }

  #parse(bytes: Buffer): void {
    let text: string | undefined;
    let value: unknown;
    try {
      text = utf8.decode(bytes);
      if (text.length <= 2 * MAX_NESTING || !nestsDeeperThan(text, MAX_NESTING)) value = JSON.parse(text);
    } catch {
      return this.#handler.fault(text === undefined ? "not-utf8" : text.trim() === "" ? "blank" : "malformed", bytes);
    }
    if (value === undefined) this.#handler.fault("too-deep", bytes);
    else this.#handler.row(value);
  }
}
