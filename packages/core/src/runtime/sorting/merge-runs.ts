import type { Ordering } from "@rdd-ts/partitioners";
import type { Pairs } from "../flow/flow.js";
import { MAX_BLOCK_BYTES } from "../spilling/blocks.js";
import type { SizedPairs } from "../spilling/spilled-pairs.js";

/** A place in one sorted run. */
class Cursor {
  key: unknown;
  batch: SizedPairs = { keys: [], values: [], bytes: 0 };
  index = -1;

  constructor(
    readonly rank: number,
    private readonly batches: Iterator<SizedPairs>,
  ) {}

  /** Returns `false` at the end of the run. */
  advance(): boolean {
    if (++this.index === this.batch.keys.length) {
      const next = this.batches.next();
      if (next.done) return false;
      this.batch = next.value;
      this.index = 0;
    }
    this.key = this.batch.keys[this.index];
    return true;
  }
}

/** Merges sorted runs of non-empty batches through a binary heap. Among equal keys, earlier runs come first. */
export function* mergeRuns(
  runs: readonly Iterator<SizedPairs>[],
  compare: Ordering<unknown>,
  batchSize: number,
): Generator<Pairs, void> {
  const heap = runs.map((run, rank) => new Cursor(rank, run)).filter((cursor) => cursor.advance());
  heap.sort((a, b) => compare(a.key, b.key));
  while (heap.length > 0) yield nextBatch(heap, compare, batchSize);
}

/** Ends early once it has finished a block's worth of input, since until it is used it keeps those records alive. */
function nextBatch(heap: Cursor[], compare: Ordering<unknown>, size: number): Pairs {
  const precedes = (a: Cursor, b: Cursor): boolean => (compare(a.key, b.key) || a.rank - b.rank) < 0;
  const keys: unknown[] = [];
  const values: unknown[] = [];
  let finishedBytes = 0;
  while (keys.length < size && heap.length > 0 && finishedBytes < MAX_BLOCK_BYTES) {
    let cursor = heap[0];
    keys.push(cursor.key);
    values.push(cursor.batch.values[cursor.index]);
    if (cursor.index + 1 === cursor.batch.keys.length) finishedBytes += cursor.batch.bytes;
    if (!cursor.advance()) cursor = heap.pop() as Cursor;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], cursor)) break;
      heap[at] = heap[child];
      at = child;
    }
    if (heap.length > 0) heap[at] = cursor;
  }
  return { keys, values };
}
