import { permanent } from "../../../../common/errors.js";
import { show } from "../arguments.js";
import { longHighBits, longLowBits } from "../keys/number-bits.js";

/** A whole number, taken as a JVM `Long`: beyond 64 bits it wraps around. */
export type Seed = number | bigint;

/** The two int32 halves of a seed. */
export function seedWords(seed: Seed): { high: number; low: number } {
  if (typeof seed !== "bigint" && !Number.isInteger(seed)) {
    throw permanent(new RangeError(`a seed must be a whole number or a bigint, but got ${show(seed)}`));
  }
  return { high: longHighBits(BigInt(seed)), low: longLowBits(BigInt(seed)) };
}

export function reverseBytes(word: number): number {
  return (word << 24) | ((word & 0xff00) << 8) | ((word >>> 8) & 0xff00) | (word >>> 24);
}

/** Scala's `byteswap32`, with which Spark turns RDD and partition ids into seeds. */
export function byteswap32(value: number): number {
  return Math.imul(reverseBytes(Math.imul(value, 0x9e3775cd)), 0x9e3775cd);
}
