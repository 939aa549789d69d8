import { checkInteger, MAX_INT32 } from "../arguments.js";

/** The draws of `java.util.Random`, built on a subclass's source of bits. */
export abstract class BitGenerator {
  /** The next 1 to 32 random bits, as an int32. */
  protected abstract next(bits: number): number;

  /** Any int32 or, given a `bound`, a whole number from 0 up to but excluding it. */
  nextInt(bound?: number): number {
    if (bound === undefined) return this.next(32);
    checkInteger("bound", bound, 1);
    if ((bound & (bound - 1)) === 0) return this.next(31) >>> Math.clz32(bound);
    for (;;) {
      const draw = this.next(31);
      const value = draw % bound;
      // The last, incomplete run of `bound` draws would favour small values.
      if (draw - value + (bound - 1) <= MAX_INT32) return value;
    }
  }

  /** A number from 0 up to but excluding 1. */
  nextDouble(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  /** Any signed 64-bit integer. */
  nextLong(): bigint {
    return BigInt.asIntN(64, (BigInt(this.next(32)) << 32n) + BigInt(this.next(32)));
  }
}
