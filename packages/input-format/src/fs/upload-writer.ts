import { randomUUID } from "node:crypto";
import type { FinishedUpload, Upload, UploadSink } from "./file-system.js";
import { release } from "./release.js";

/** Makes the requests of one upload. The first two start one, and give a function that waits for its answer. */
export interface PartSender {
  /** The answer is the upload's id. `mark` may be stored with the object. */
  begin(mark: string): () => string;
  /** The answer is the part's tag. Parts count from 1, and their bytes are given away. */
  send(id: string, number: number, bytes: Uint8Array): () => string;
  abort(id: string): void;
}

/** S3's least, for any part but the last. */
const MIN_PART_BYTES = 5 * 2 ** 20;
const FIRST_BUFFER_BYTES = 64 * 1024;
/** For all of a thread's files together. Past it a writer waits, so a slow network cannot fill the memory. */
const MAX_BYTES_IN_FLIGHT = 16 * 2 ** 20;

/** Parts double with each thousand, so that the 10,000 that S3 allows hold 5 TB. */
export function partBytes(index: number): number {
  return MIN_PART_BYTES * 2 ** Math.floor(index / 1000);
}

interface PartInFlight {
  readonly writer: UploadWriter;
  readonly length: number;
  /** Waits, and tells its writer how it went. */
  land(): void;
}

/** The oldest is first. */
const inFlight: PartInFlight[] = [];

function makeRoom(length: number): void {
  while (
    inFlight.length > 0 &&
    inFlight.reduce((sum, part) => sum + part.length, length) > MAX_BYTES_IN_FLIGHT
  )
    inFlight.shift()?.land();
}

/** Sends each part as it fills, while the task goes on computing. */
export class UploadWriter implements UploadSink {
  /** The store's answer to the request to begin, until it has been waited for. */
  private answer: (() => string) | undefined;
  private id: string | undefined;
  private readonly mark = randomUUID();
  private readonly parts: string[] = [];
  private partCount = 0;
  private length = 0;
  private buffer: Uint8Array = new Uint8Array(0);
  private filled = 0;
  private failure: unknown;

  constructor(
    private readonly sender: PartSender,
    private readonly path: string,
    private readonly onBegun?: (upload: Upload) => void,
  ) {
    this.answer = sender.begin(this.mark);
  }

  get upload(): Upload {
    return { path: this.path, id: this.begunId() };
  }

  write(bytes: Uint8Array): void {
    for (let done = 0; done < bytes.length; ) {
      const size = partBytes(this.partCount);
      const piece = bytes.subarray(done, done + size - this.filled);
      if (this.filled + piece.length > this.buffer.length) this.grow(this.filled + piece.length, size);
      this.buffer.set(piece, this.filled);
      this.filled += piece.length;
      done += piece.length;
      if (this.filled === size) this.send();
    }
  }

  sendLast(): void {
    // An upload must have a part, if only an empty one.
    if (this.filled > 0 || this.partCount === 0) this.send();
  }

  finish(): FinishedUpload {
    this.sendLast();
    this.landParts();
    if (this.failure) throw this.failure;
    return { ...this.upload, length: this.length, parts: this.parts, mark: this.mark };
  }

  abort(): void {
    // A part that arrived after the abort might be kept.
    this.landParts();
    try {
      this.waitUntilBegun();
      if (this.id !== undefined) this.sender.abort(this.id);
    } catch {
      // This must not hide the task's own error. The driver looks for uploads that are left.
    }
  }

  private waitUntilBegun(): void {
    const { answer } = this;
    if (!answer) return;
    this.answer = undefined;
    try {
      this.id = answer();
      this.onBegun?.({ path: this.path, id: this.id });
    } catch (error) {
      this.failure = error;
    }
  }

  private begunId(): string {
    this.waitUntilBegun();
    if (this.failure) throw this.failure;
    return this.id as string;
  }

  /** A task may have many small files open, so only one that has filled a part gets a whole part's room at once. */
  private grow(needed: number, size: number): void {
    const room = this.partCount > 0 ? size : Math.min(size, Math.max(FIRST_BUFFER_BYTES, 2 * needed));
    const old = this.buffer;
    this.buffer = Buffer.allocUnsafeSlow(room);
    this.buffer.set(old.subarray(0, this.filled));
    release([old]);
  }

  private send(): void {
    const [index, bytes] = [this.partCount, this.buffer.subarray(0, this.filled)];
    const { length } = bytes;
    makeRoom(length);
    const tag = this.sender.send(this.begunId(), index + 1, bytes);
    const land = (): void => {
      try {
        this.parts[index] = tag();
      } catch (error) {
        this.failure ??= error;
      }
    };
    inFlight.push({ writer: this, length, land });
    this.partCount++;
    this.length += length;
    this.buffer = new Uint8Array(0);
    this.filled = 0;
  }

  private landParts(): void {
    for (const part of inFlight.filter(({ writer }) => writer === this)) {
      inFlight.splice(inFlight.indexOf(part), 1);
      part.land();
    }
  }
}
