import { ResultTooLargeError } from "@rdd-ts/scheduler/internal";
import { codec } from "../../codec/record-codec.js";
import { noticedSize } from "../../runtime/size-notice.js";
import { HeapRoom, RESULT_LIMIT } from "./heap-room.js";

/** V8 ends the process when an array grows much beyond this. */
const MAX_ARRAY_LENGTH = 100_000_000;
/** One array for all would grow by half at moments that only V8 knows. */
const CHUNK_RECORDS = 2 ** 15;
const WORD = 8;
/** While a record is decoded, the columns that it is made from are there too. */
const DECODING_FACTOR = 2;

/** Decodes one block of a task's output, if the heap has room. A notice has no records. */
export function decodeResult<T>(block: Uint8Array, room: HeapRoom = new HeapRoom()): T[] {
  const noticed = noticedSize(block);
  room.ensure(DECODING_FACTOR * (noticed ?? 0), noticed !== undefined);
  return noticed === undefined ? (codec.decode(block) as T[]) : [];
}

/** Gives each block once and empties the list, so that a result is not held twice. */
export function* drained(blocks: Uint8Array[]): Generator<Uint8Array, void> {
  blocks.reverse();
  for (let block = blocks.pop(); block; block = blocks.pop()) yield block;
}

/** Gathers the records of a result, and refuses them before they would exhaust the heap. */
export class ResultReader<T> {
  length = 0;
  private readonly chunks: T[][] = [[]];

  constructor(private readonly room: HeapRoom = new HeapRoom()) {}

  read(blocks: Uint8Array[]): this {
    const { chunks } = this;
    for (const block of drained(blocks)) {
      const records = decodeResult<T>(block, this.room);
      this.length += records.length;
      if (this.length > MAX_ARRAY_LENGTH) throw new ResultTooLargeError(RESULT_LIMIT);
      const chunk = chunks[chunks.length - 1];
      for (const record of records) chunk.push(record);
      // A slice has no spare capacity.
      if (chunk.length >= CHUNK_RECORDS) chunks.splice(-1, 1, chunk.slice(), []);
    }
    return this;
  }

  /** All that was read. Call it last. */
  records(): T[] {
    const [first, ...rest] = this.chunks.splice(0);
    if (rest.length === 0) return first;
    this.room.ensure(WORD * this.length);
    return first.concat(...rest);
  }
}
