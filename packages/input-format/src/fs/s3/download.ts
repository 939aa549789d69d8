import { release } from "../release.js";
import type { ClientThread } from "./client-thread.js";
import type { Location } from "./location.js";
import type { ObjectVersion } from "./protocol.js";

/** A reader that has looked for the start of a line then goes back to it. */
const KEPT_BEHIND_BYTES = 2 ** 20;
/** Passing over this much is quicker than a new request. */
const MAX_SKIP_BYTES = 2 ** 20;

/** The bytes `[from, to)` of an object, which one request streams. The worker keeps a little ahead of the reads. */
export class Download {
  /** What the store said of the object, once a read has waited for it. */
  version: ObjectVersion | undefined;
  private id: number | undefined;
  /** The bytes `[heldFrom, heldTo)`. */
  private readonly chunks: Uint8Array[] = [];
  private heldFrom: number;
  private heldTo: number;

  constructor(
    private readonly thread: ClientThread,
    private readonly at: Location,
    readonly from: number,
    readonly to: number,
  ) {
    this.heldFrom = this.heldTo = from;
  }

  /** Does nothing the second time. */
  start(version: ObjectVersion | undefined): void {
    if (this.id !== undefined) return;
    this.id = this.thread.newId();
    this.thread.tell("download", this.id, this.at, this.from, this.to, version);
  }

  /** Whether a read at `position` is best served from here. */
  reaches(position: number): boolean {
    return position >= this.heldFrom && position < Math.min(this.to, this.heldTo + MAX_SKIP_BYTES);
  }

  /** Copies some bytes from a position that it `reaches`. There are none only past the end of the object. */
  read(into: Uint8Array, position: number): number {
    while (position >= this.heldTo) if (!this.pull()) return 0;
    let filled = 0;
    let skipped = position - this.heldFrom;
    for (const chunk of this.chunks) {
      if (skipped < chunk.length) {
        const piece = chunk.subarray(skipped, skipped + into.length - filled);
        into.set(piece, filled);
        filled += piece.length;
        if (filled === into.length) break;
      }
      skipped = Math.max(0, skipped - chunk.length);
    }
    this.releaseBefore(position + filled - KEPT_BEHIND_BYTES);
    return filled;
  }

  close(): void {
    if (this.id !== undefined) this.thread.tell("endDownload", this.id);
    this.releaseBefore(this.heldTo);
  }

  private pull(): boolean {
    const { chunks, version } = this.thread.call("pull", this.id as number);
    this.version = version;
    this.chunks.push(...chunks);
    for (const { length } of chunks) this.heldTo += length;
    return chunks.length > 0;
  }

  private releaseBefore(position: number): void {
    let count = 0;
    while (count < this.chunks.length && this.heldFrom + this.chunks[count].length <= position)
      this.heldFrom += this.chunks[count++].length;
    release(this.chunks.splice(0, count));
  }
}
