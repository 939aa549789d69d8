import { checkInteger } from "../arguments.js";
import type { Seed } from "../random/seed.js";
import { XORShiftRandom } from "../random/xorshift-random.js";

/** Keeps a uniform sample of at most `size` items from a stream: the same items as Spark, given its seed. */
export class Reservoir<T> {
  /** The items kept so far. */
  readonly sample: T[] = [];
  private readonly size: number;
  private readonly random: XORShiftRandom;
  private seen = 0;

  constructor(size: number, seed: Seed) {
    checkInteger("a reservoir's size", size);
    this.size = size;
    this.random = new XORShiftRandom(seed);
  }

  /** How many items have been added. */
  get count(): number {
    return this.seen;
  }

  /** Offers the next item of the stream. */
  add(item: T): void {
    const seen = ++this.seen;
    if (seen <= this.size) {
      this.sample.push(item);
      return;
    }
    const slot = this.random.nextDouble() * seen;
    if (slot < this.size) this.sample[slot | 0] = item;
  }
}
