import { getHeapStatistics } from "node:v8";
import { collectGarbage } from "./collect-garbage.js";
import { heapLimit } from "./node-flags.js";
import type { Reservation } from "./task.js";

/** The rest of the budget is for the user's own objects and for garbage. */
const POOL_SHARE = 0.5;
/** Operators may evict the cache down to this share of the pool. */
const PROTECTED_CACHE_SHARE = 0.4;
/** No one operator may take more, so that the next in the pipeline has room. */
const OPERATOR_SHARE = 0.6;
/** Always granted, so that an operator makes progress whatever the others hold. */
const GUARANTEED_SHARE = 1 / 16;
/** With more of the heap live than this, operators spill whatever their estimates say. */
const TIGHT_HEAP_SHARE = 0.6;

/**
 * The one budget of an executor. Operators reserve from it and spill when refused; the cache takes what they leave.
 *
 * Operators can only estimate their size (a short slice of a string keeps the whole string alive), so the real heap
 * is checked as well.
 */
export class MemoryManager {
  private readonly capacity: number;
  private readonly heapLimit: number;
  private reserved = 0;
  private cached = 0;
  private nextHeapCheck: number;
  /** Asked to free at least this many bytes of cache. */
  evict: (bytes: number) => void = () => {};

  constructor(budget: number) {
    this.capacity = budget * POOL_SHARE;
    this.heapLimit = heapLimit(budget);
    this.nextHeapCheck = this.checkpointAfter(0);
  }

  get free(): number {
    return this.capacity - this.reserved - this.cached;
  }

  /** Counts bytes into the cache, or out of it when negative. */
  addCached(bytes: number): void {
    this.cached += bytes;
  }

  reserve(): Reservation {
    const limit = this.capacity * OPERATOR_SHARE;
    let held = 0;
    return {
      limit,
      resize: (bytes: number): boolean => {
        if (bytes > limit || (bytes > 0 && this.heapIsTight())) return false;
        const fits =
          bytes <= held || this.makeRoom(bytes - held) || bytes <= this.capacity * GUARANTEED_SHARE;
        if (!fits) return false;
        this.reserved += bytes - held;
        held = bytes;
        return true;
      },
    };
  }

  private makeRoom(bytes: number): boolean {
    const short = bytes - this.free;
    if (short > 0 && short <= this.cached - this.capacity * PROTECTED_CACHE_SHARE) this.evict(short);
    return bytes <= this.free;
  }

  private heapIsTight(): boolean {
    if (getHeapStatistics().used_heap_size < this.nextHeapCheck) return false;
    collectGarbage();
    const live = getHeapStatistics().used_heap_size;
    this.nextHeapCheck = this.checkpointAfter(live);
    return live > this.heapLimit * TIGHT_HEAP_SHARE;
  }

  /** Halfway to the limit, so that a heap that is full of the user's own data is not collected over and over. */
  private checkpointAfter(live: number): number {
    return Math.max(this.heapLimit * 0.8, (live + this.heapLimit) / 2);
  }
}
