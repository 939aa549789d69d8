import { codec } from "../../codec/record-codec.js";
import type { Pieces } from "../flow/flow.js";
import type { Scope } from "../kernel.js";

const RANGE_BATCH = 1024;

/** A slice of a parallelized collection. */
export function* collection(_: object, { data, task }: Scope<readonly Uint8Array[]>): Pieces {
  for (const block of data) {
    const batch = codec.decode(block);
    task.metrics.recordsRead += batch.length;
    yield batch;
  }
}

/** Items `from` up to `to` of the sequence `start + i * step`. */
export function* range(
  { start, step }: { start: number; step: number },
  { data: [from, to], task }: Scope<readonly [number, number]>,
): Pieces {
  for (let i = from; i < to; ) {
    const batch: number[] = [];
    for (const end = Math.min(to, i + RANGE_BATCH); i < end; i++) batch.push(start + i * step);
    task.metrics.recordsRead += batch.length;
    yield batch;
  }
}
