import type { ExecutionRecord } from "@afterrun/contracts";
import { type ContentKind, type CopiedKind, copySourceId, MAX_BLOB_BYTES } from "@afterrun/retention-reader/wire";
import { copySession } from "./session-copy.ts";
import { SessionObserver } from "./session-observer.ts";
import { StreamCopy } from "./stream-copy.ts";
import { StreamHeads, type StreamKind } from "./stream-heads.ts";

export type CaptureKind = Exclude<ContentKind, "session">;

const MAX_LOSSES = 63;
const CAPACITY_LOSSES = { result: "result-not-retained-capacity", checkReceipt: "check-receipt-not-retained-capacity" };

export interface EvidenceOptions {
  archiveId: string;
  archiveRoot: string | undefined;
  sessionRoot: string | undefined;
  /** Not urgent when a stream has only grown a little. */
  onChange(isUrgent: boolean): void;
}

/** What has been observed of one execution, within the wire's bounds, and the copies of what passes them. */
export class Evidence {
  readonly losses: Set<string> = new Set(["native-session-content-unavailable", "active-branch-unknown"]);
  readonly session: SessionObserver;
  readonly copies: ExecutionRecord["copies"] = { stdout: null, stderr: null, session: null };

  readonly #options: EvidenceOptions;
  readonly #heads = new StreamHeads((kind) => this.lose(`${kind}-observation-dropped`));
  readonly #announcedLengths = new Map<StreamKind, number>();
  readonly #wholes = new Map<ContentKind, Buffer>();
  readonly #streamCopies = new Map<"stdout" | "stderr", StreamCopy>();

  constructor(options: EvidenceOptions) {
    this.#options = options;
    this.session = new SessionObserver(
      options.sessionRoot,
      (loss) => this.lose(loss),
      () => options.onChange(true),
    );
  }

  /** One place on the wire is kept for a failed write. */
  lose(loss: string): void {
    if (this.losses.has(loss) || this.losses.size >= MAX_LOSSES) return;
    this.losses.add(loss);
    this.#options.onChange(true);
  }

  capture(kind: CaptureKind, bytes: Uint8Array, replace: boolean): void {
    if (kind === "stdout" || kind === "stderr" || kind === "paneSnapshot") this.#captureStream(kind, bytes, replace);
    else if (kind !== "result" && kind !== "checkReceipt") this.lose("capture-refused");
    else if (bytes.length > MAX_BLOB_BYTES) this.lose(CAPACITY_LOSSES[kind]);
    else {
      this.#wholes.set(kind, Buffer.from(bytes));
      this.#options.onChange(true);
    }
  }

  bytesOf(kind: ContentKind): Buffer | undefined {
    if (kind === "session") return this.session.kept?.bytes;
    return kind === "result" || kind === "checkReceipt" ? this.#wholes.get(kind) : this.#heads.bytesOf(kind);
  }

  /** Brings `copies` up to date. Bytes that fit in their blob get no copy, so most runs never touch the archive. */
  storeCopies(hasEnded: boolean): Promise<void>[] {
    const { archiveRoot } = this.#options;
    const { kept } = this.session;
    const stores = [...this.#streamCopies]
      .filter(([kind, copy]) => this.#heads.isCut(kind) && (hasEnded || copy.isDue))
      .map(async ([kind, copy]) => {
        this.copies[kind] = await copy.store(hasEnded);
      });
    if (hasEnded && archiveRoot && kept?.bytes.length === MAX_BLOB_BYTES)
      stores.push(
        copySession(archiveRoot, this.#sourceId("session"), kept.location, kept.bytes).then((copy) => {
          this.copies.session = copy;
        }),
      );
    return stores;
  }

  #sourceId(kind: CopiedKind): string {
    return copySourceId(this.#options.archiveId, kind);
  }

  #captureStream(kind: StreamKind, bytes: Uint8Array, replace: boolean): void {
    const { archiveRoot, onChange } = this.#options;
    if (kind === "paneSnapshot") this.lose("pane-snapshot-not-full-transcript");
    else if (archiveRoot) {
      if (replace || !this.#streamCopies.has(kind)) {
        this.#streamCopies.set(kind, new StreamCopy(archiveRoot, this.#sourceId(kind)));
        this.copies[kind] = null;
      }
      this.#streamCopies.get(kind)?.write(bytes);
    }
    // A blob is written whole, so writing at each doubling keeps the total linear.
    const length = this.#heads.add(kind, bytes, replace);
    const hasDoubled = length > 2 * (this.#announcedLengths.get(kind) ?? 0);
    if (hasDoubled) this.#announcedLengths.set(kind, length);
    onChange(hasDoubled);
  }
}
