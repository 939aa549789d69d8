import { getHeapStatistics } from "node:v8";
import { collectGarbage, ResultTooLargeError } from "@rdd-ts/scheduler/internal";

/** The heap's limit includes a nursery of up to this size, which cannot hold results. */
const MAX_NURSERY_BYTES = 192 * 2 ** 20;
/** V8 gives up when collections keep leaving more than 80% live. */
const MAX_LIVE_SHARE = 0.75;
/** Well above that, so that many records are decoded between two collections. */
const CHECKPOINT_SHARE = 0.85;
/** A program that has filled the heap by itself still gets results up to this size. */
const ALWAYS_ALLOWED_SHARE = 1 / 32;

/** How much the driver's heap can keep. V8 tells that only together with its nursery. */
function heapCapacity(): number {
  const limit = getHeapStatistics().heap_size_limit;
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(" ");
  const asked = [...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
  const capacity = Number(asked) * 2 ** 20;
  return capacity > 0 && capacity < limit ? capacity : Math.max(limit - MAX_NURSERY_BYTES, limit / 3);
}

const CAPACITY = heapCapacity();

/** The most that the program and a result may hold together. */
export const RESULT_LIMIT: number = MAX_LIVE_SHARE * CAPACITY;

function heapUsed(): number {
  return getHeapStatistics().used_heap_size;
}

/** Watches the driver's heap while one result is made, and refuses the result before V8 would end the process. */
export class HeapRoom {
  private used = heapUsed();
  private grown = 0;

  /** Call it before allocating about `bytes`, and at least once for each megabyte. */
  ensure(bytes: number, isOneRecord = false): void {
    const before = this.used;
    this.used = heapUsed();
    this.grown += Math.max(0, this.used - before);
    if (this.used + bytes <= CHECKPOINT_SHARE * CAPACITY) return;
    if (this.grown + bytes <= ALWAYS_ALLOWED_SHARE * CAPACITY) return;
    collectGarbage();
    this.used = heapUsed();
    if (this.used + bytes > RESULT_LIMIT)
      throw new ResultTooLargeError(RESULT_LIMIT, isOneRecord && this.grown < bytes);
  }
}
