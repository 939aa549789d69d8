import { avalanche, mix } from "../murmur3.js";
import { BitGenerator } from "./bit-generator.js";
import { reverseBytes, type Seed, seedWords } from "./seed.js";

const SCALA_ARRAY_SEED = 0x3c074a61;

/** Spark's `XORShiftRandom`, draw for draw. */
export class XORShiftRandom extends BitGenerator {
  /** The high and low halves of the 64-bit state. */
  private readonly state = new Int32Array(2);

  constructor(seed: Seed) {
    super();
    const { high, low } = seedWords(seed);
    this.state[1] = hashLong(high, low, SCALA_ARRAY_SEED);
    this.state[0] = hashLong(high, low, this.state[1]);
  }

  /** `x ^= x << 21; x ^= x >>> 35; x ^= x << 4` on the two halves. */
  protected next(bits: number): number {
    const state = this.state;
    let high = state[0];
    let low = state[1];
    high ^= (high << 21) | (low >>> 11);
    low ^= low << 21;
    low ^= high >>> 3;
    high ^= (high << 4) | (low >>> 28);
    low ^= low << 4;
    state[0] = high;
    state[1] = low;
    return low & (-1 >>> (32 - bits));
  }
}

/** Murmur3 of a Long's eight big-endian bytes. */
function hashLong(high: number, low: number, seed: number): number {
  return avalanche(mix(mix(seed, reverseBytes(high)), reverseBytes(low)) ^ 8);
}
