import { memoryGauge } from "./memory-gauge.js";
import type { Reservation } from "./task.js";

/** The rest of the budget is for the user's own objects and for garbage. */
const POOL_SHARE = 0.5;
/** Operators may evict the cache down to this share of the pool. */
const PROTECTED_CACHE_SHARE = 0.4;
/** No one operator may take more, so that the next in the pipeline has room. */
const OPERATOR_SHARE = 0.6;
/** Always granted, so that an operator makes progress whatever the others hold. */
const GUARANTEED_SHARE = 1 / 16;
/** An operator's share in a task that has run out of memory before. */
const FRUGAL_SHARE = OPERATOR_SHARE / 4;

/** Of the whole budget. */
export const OPERATOR_BUDGET_SHARE: number = POOL_SHARE * OPERATOR_SHARE;

/**
 * The one budget of an executor. Operators reserve from it and spill when refused; the cache takes what they leave.
 * After an alarm of the memory gauge, each operator is refused once.
 */
export class MemoryManager {
  private readonly capacity: number;
  private reserved = 0;
  private cached = 0;
  private operatorShare = OPERATOR_SHARE;
  /** Asked to free at least this many bytes of cache. */
  evict: (bytes: number) => void = () => {};

  constructor(private readonly budget: number) {
    this.capacity = budget * POOL_SHARE;
  }

  beginTask(isFrugal: boolean): void {
    this.operatorShare = isFrugal ? FRUGAL_SHARE : OPERATOR_SHARE;
    memoryGauge.watch(this.budget, isFrugal);
  }

  get free(): number {
    return this.capacity - this.reserved - this.cached;
  }

  /** Counts bytes into the cache, or out of it when negative. */
  addCached(bytes: number): void {
    this.cached += bytes;
  }

  reserve(): Reservation {
    const limit = this.capacity * this.operatorShare;
    let held = 0;
    let alarms = 0;
    let owesRelief = false;
    return {
      limit,
      resize: (bytes: number): boolean => {
        if (bytes > 0) {
          const isAlarmed = alarms !== memoryGauge.look() && held > 0;
          alarms = memoryGauge.alarms;
          owesRelief ||= isAlarmed;
          if (isAlarmed || bytes > limit) return false;
        } else if (owesRelief) {
          owesRelief = false;
          memoryGauge.relieved();
        }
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
}
