import { MAX_BLOB_BYTES } from "@afterrun/retention-reader/wire";

export type StreamKind = "stdout" | "stderr" | "paneSnapshot";

/** What a stream can always have, taking it back from the longest. So chatty output cannot starve the errors. */
const FAIR_SHARE = MAX_BLOB_BYTES / 4;

interface Head {
  buffer: Buffer;
  length: number;
  /** Once cut, a head never grows again: it would have a hole. */
  isCut: boolean;
}

/** The start of each stream, within the 1 MiB that they share. Bytes that were handed out are never overwritten. */
export class StreamHeads {
  readonly #heads = new Map<StreamKind, Head>();
  readonly #onCut: (kind: StreamKind) => void;

  constructor(onCut: (kind: StreamKind) => void) {
    this.#onCut = onCut;
  }

  bytesOf(kind: StreamKind): Buffer | undefined {
    const head = this.#heads.get(kind);
    return head?.buffer.subarray(0, head.length);
  }

  isCut(kind: StreamKind): boolean {
    return this.#heads.get(kind)?.isCut ?? false;
  }

  /** Gives the head's new length. */
  add(kind: StreamKind, bytes: Uint8Array, replace: boolean): number {
    const head = (replace ? undefined : this.#heads.get(kind)) ?? { buffer: Buffer.alloc(0), length: 0, isCut: false };
    if (head.isCut) return head.length;
    this.#heads.set(kind, head);
    this.#makeRoom(Math.min(bytes.length, FAIR_SHARE - head.length));
    const kept = bytes.subarray(0, this.#room());
    const length = head.length + kept.length;
    if (length > head.buffer.length)
      head.buffer = Buffer.concat([head.buffer.subarray(0, head.length)], Math.min(2 * length, MAX_BLOB_BYTES));
    head.buffer.set(kept, head.length);
    head.length = length;
    if (kept.length < bytes.length) this.#cut(kind, head);
    return length;
  }

  #room(): number {
    let room = MAX_BLOB_BYTES;
    for (const head of this.#heads.values()) room -= head.length;
    return room;
  }

  #makeRoom(wanted: number): void {
    while (this.#room() < wanted) {
      const [kind, longest] = [...this.#heads].reduce((a, b) => (b[1].length > a[1].length ? b : a));
      longest.length = Math.max(FAIR_SHARE, longest.length - (wanted - this.#room()));
      this.#cut(kind, longest);
    }
  }

  #cut(kind: StreamKind, head: Head): void {
    head.isCut = true;
    this.#onCut(kind);
  }
}
