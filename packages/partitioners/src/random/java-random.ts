import { checkInteger } from "../arguments.js";
import { BitGenerator } from "./bit-generator.js";
import { type Seed, seedWords } from "./seed.js";

// The 48-bit state and the multiplier 0x5deece66d are held as 24-bit halves, whose products are exact.
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 11;
const HALF_MASK = 0xffffff;

/** `java.util.Random`, draw for draw. */
export class JavaRandom extends BitGenerator {
  private high = 0;
  private low = 0;

  constructor(seed: Seed) {
    super();
    const { high, low } = seedWords(seed);
    this.high = (((high << 8) | (low >>> 24)) ^ MULTIPLIER_HIGH) & HALF_MASK;
    this.low = (low ^ MULTIPLIER_LOW) & HALF_MASK;
  }

  protected next(bits: number): number {
    const lowProduct = this.low * MULTIPLIER_LOW + INCREMENT;
    const carry = (lowProduct / 2 ** 24) | 0;
    const crossProducts = Math.imul(this.high, MULTIPLIER_LOW) + Math.imul(this.low, MULTIPLIER_HIGH);
    this.high = (crossProducts + carry) & HALF_MASK;
    this.low = lowProduct & HALF_MASK;
    return (((this.high << 8) | (this.low >>> 16)) >>> (32 - bits)) | 0;
  }
}

/** The seed that Spark's `sample(…, seed)` gives to the sampler of each partition. */
export function partitionSeeds(seed: Seed, numPartitions: number): bigint[] {
  checkInteger("numPartitions", numPartitions);
  const random = new JavaRandom(seed);
  return Array.from({ length: numPartitions }, () => random.nextLong());
}
