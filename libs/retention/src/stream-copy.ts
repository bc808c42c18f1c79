import { ChunkWriter } from "@afterrun/archive";
import type { ExecutionCopy, ExecutionCopyPart } from "@afterrun/contracts";

const MIB = 1024 * 1024;
/** The host never waits for the disk, so this cap is also all the memory that a stalled disk can cost. */
export const MAX_OUTPUT_START_BYTES: number = 64 * MIB;
export const MAX_OUTPUT_END_BYTES: number = 4 * MIB;

export async function partOf(writer: ChunkWriter): Promise<ExecutionCopyPart> {
  const { manifestId, bytes } = await writer.checkpoint();
  return { indexManifestId: manifestId, bytes };
}

/** An output stream on its way to the archive: its start up to the cap and, past that, its last bytes, where errors are. */
export class StreamCopy {
  readonly #newWriter: () => ChunkWriter;
  readonly #start: ChunkWriter;
  #ring: Buffer | undefined;
  #observedBytes = 0;
  #stored: ExecutionCopy | null = null;

  constructor(root: string, sourceId: string) {
    this.#newWriter = () => new ChunkWriter(root, sourceId);
    this.#start = this.#newWriter();
  }

  /** Storing at each doubling bounds both the work and the share that a crash loses. */
  get isDue(): boolean {
    const stored = this.#stored?.start.bytes ?? 0;
    return Math.min(this.#observedBytes, MAX_OUTPUT_START_BYTES) >= 2 * stored;
  }

  write(bytes: Uint8Array): void {
    const start = bytes.subarray(0, Math.max(0, MAX_OUTPUT_START_BYTES - this.#observedBytes));
    this.#start.write(start);
    this.#observedBytes += start.length;
    for (let at = start.length; at < bytes.length; ) {
      this.#ring ??= Buffer.allocUnsafe(MAX_OUTPUT_END_BYTES);
      const place = (this.#observedBytes - MAX_OUTPUT_START_BYTES) % MAX_OUTPUT_END_BYTES;
      const part = bytes.subarray(at, at + MAX_OUTPUT_END_BYTES - place);
      this.#ring.set(part, place);
      at += part.length;
      this.#observedBytes += part.length;
    }
  }

  /** Stores what has come so far. The last bytes are known only at the end. */
  async store(hasEnded: boolean): Promise<ExecutionCopy> {
    const observedBytes = this.#observedBytes;
    const start = await partOf(this.#start);
    this.#stored = { observedBytes, start, end: hasEnded && this.#ring ? await this.#storeEnd(this.#ring) : null };
    return this.#stored;
  }

  #storeEnd(ring: Buffer): Promise<ExecutionCopyPart> {
    const writer = this.#newWriter();
    const pastCap = this.#observedBytes - MAX_OUTPUT_START_BYTES;
    if (pastCap >= ring.length) writer.write(ring.subarray(pastCap % ring.length));
    writer.write(ring.subarray(0, pastCap % ring.length));
    return partOf(writer);
  }
}
