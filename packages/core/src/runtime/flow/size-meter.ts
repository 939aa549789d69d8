/** Odd, so that data with a regular pattern is not always sampled at the same place in it. */
const MAX_STRIDE = 61;
const BYTES_PER_SAMPLE = 32 * 1024;

/**
 * Estimates the size of a stream of records by measuring a few: all of the large ones, and one in 61 of the small.
 * Its fields stay whole numbers, since the first fraction would make V8 recompile every loop that uses a meter.
 */
export class SizeMeter {
  bytes = 0;
  /** The size of a recent record. */
  typical = 0;
  private countdown = 1;
  private stride = 1;

  /** Counts a record. If it returns `true`, pass that record's size to `sample`. */
  due(): boolean {
    return --this.countdown === 0;
  }

  sample(size: number): void {
    this.bytes += size * this.stride;
    this.typical = Math.max(size, Math.ceil(this.typical * 0.75));
    this.stride = Math.max(
      1,
      Math.min(MAX_STRIDE, this.stride * 2, Math.floor(BYTES_PER_SAMPLE / this.typical)),
    );
    this.countdown = this.stride;
  }
}

/** What an array spends on each item, with its spare capacity. */
export const SLOT_BYTES = 12;
