/**
 * Turns reads at any position into few runs of one stream in the JVM, and few trips through the pipe to it. On an
 * object store a run is one request.
 *
 * A read in a range that was announced with `willRead` starts a run to that range's end. Any other fetches little more
 * than it asks for, unless it goes on from the last. Readers look at the same bytes more than once, so the latest
 * chunks are kept, and the stream does not go back for them.
 */
import { changedError } from "../../errors.js";
import type { OpenFile } from "../file-system.js";
import type { HadoopLink } from "./link.js";

/** The most that one call moves through the JVM's heap. */
export const MAX_CALL_BYTES = 2 ** 20;
const MIN_CALL_BYTES = 16 * 1024;
/** Each call of a run takes this many times the last. */
const GROWTH = 4;
const CHUNKS_KEPT = 3;

interface Chunk {
  readonly from: number;
  readonly bytes: Uint8Array;
}

interface Range {
  readonly from: number;
  readonly to: number;
}

export class HadoopReader implements OpenFile {
  private handle: number | undefined;
  /** The latest to be fetched is first. */
  private readonly kept: Chunk[] = [];
  private announced: Range[] = [];
  private runEnd = 0;
  /** An object's is as listed. A file may grow. */
  private readonly length: number;

  constructor(
    private readonly link: HadoopLink,
    private readonly path: string,
    private readonly listed?: { readonly length: number; readonly tag: string },
  ) {
    this.length = listed?.length ?? Number.MAX_SAFE_INTEGER;
  }

  willRead(from: number, to: number): void {
    this.announced.push({ from, to });
  }

  read(into: Uint8Array, position: number): number {
    let filled = 0;
    while (filled < into.length && position + filled < this.length) {
      const next = position + filled;
      const { from, bytes } =
        this.kept.find(({ from, bytes }) => from <= next && next < from + bytes.length) ??
        this.fetch(next, into.length - filled);
      if (bytes.length === 0) break;
      const piece = bytes.subarray(next - from, next - from + into.length - filled);
      into.set(piece, filled);
      filled += piece.length;
    }
    return filled;
  }

  status(): ReturnType<OpenFile["status"]> {
    return this.link.call<ReturnType<OpenFile["status"]>>("status", this.path).value;
  }

  close(): void {
    if (this.handle !== undefined) this.link.call("close", this.path, [this.handle]);
  }

  private fetch(position: number, wanted: number): Chunk {
    const [last] = this.kept;
    const goesOn = last !== undefined && position === last.from + last.bytes.length;
    const size = Math.max(wanted, MIN_CALL_BYTES, goesOn ? GROWTH * last.bytes.length : 0);
    if (!goesOn || position >= this.runEnd)
      this.runEnd = Math.min(
        this.length,
        this.announcedEnd(position) ?? (goesOn ? Infinity : position + size),
      );
    const length = Math.min(size, MAX_CALL_BYTES, this.runEnd - position);
    const { body } = this.link.call("read", this.path, [this.open(), position, length, this.runEnd]);
    const chunk = { from: position, bytes: body };
    if (body.length > 0) this.kept.splice(0, Infinity, chunk, ...this.kept.slice(0, CHUNKS_KEPT - 1));
    return chunk;
  }

  /** The farthest end of the ranges that hold a position. Those that lie before it are forgotten. */
  private announcedEnd(position: number): number | undefined {
    const holds = ({ from, to }: Range): boolean => from <= position && position < to;
    const ends = this.announced.filter(holds).map(({ to }) => to);
    this.announced = this.announced.filter(({ to }) => to > position);
    return ends.length > 0 ? Math.max(...ends) : undefined;
  }

  /** Not before the first read, since a task takes up its next files ahead of time. */
  private open(): number {
    this.handle ??= this.link.call<number | undefined>(
      "open",
      this.path,
      this.listed && [this.listed.tag],
    ).value;
    if (this.handle === undefined) throw changedError(this.path, "it was written again, or removed");
    return this.handle;
  }
}
