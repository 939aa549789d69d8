import { MAX_INT32 } from "../arguments.js";
import { avalanche, mix } from "../murmur3.js";
import { classNameOf, descend, fieldsOf, Kind, kindOf, type RecordKey, type TypedArrayKey } from "./kind.js";
import {
  doubleHighBits,
  doubleLowBits,
  floatBits,
  isLong,
  longHighBits,
  longLowBits,
} from "./number-bits.js";

const PRODUCT_SEED = 0xcafebabe | 0;

/** The state after mixing in the class name, for `Tuple0` to Scala's largest, `Tuple22`. */
const TUPLE_STARTS = Int32Array.from({ length: 23 }, (_, arity) => tupleStart(arity));

/**
 * The JVM's `hashCode` of a key. An int32 is an `Int`, another safe integer or a bigint a `Long`, any other
 * number a `Double`, and an array a Scala 2.13 tuple. Keys that are `keysEqual` have the same hash code.
 *
 * @throws TypeError if the value cannot be a key.
 */
export function hashCode(key: unknown): number {
  if (typeof key === "string") return stringHash(key);
  if (typeof key === "number") return (key | 0) === key ? key | 0 : wideNumberHash(key);
  return otherHash(key, 0);
}

function stringHash(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

function wideNumberHash(value: number): number {
  return Number.isSafeInteger(value) ? longHash(value) : doubleHash(value);
}

function longHash(value: number): number {
  return Math.floor(value / 2 ** 32) ^ value;
}

function doubleHash(value: number): number {
  return doubleHighBits(value) ^ doubleLowBits(value);
}

function bigintHash(value: bigint): number {
  return isLong(value) ? longHighBits(value) ^ longLowBits(value) : stringHash(value.toString(16));
}

function otherHash(key: unknown, depth: number): number {
  if (Array.isArray(key)) return tupleHash(key, descend(depth));
  switch (kindOf(key)) {
    case Kind.Boolean:
      return key ? 1231 : 1237;
    case Kind.Number:
      return bigintHash(key as bigint);
    case Kind.Date:
      return longHash((key as Date).getTime());
    case Kind.TypedArray:
      return typedArrayHash(key as TypedArrayKey);
    case Kind.Record:
      return recordHash(key as RecordKey, descend(depth));
    default:
      return 0;
  }
}

/** Scala's `##`, by which a tuple hashes its items: a number hashes as the narrowest type that holds it. */
function itemHash(item: unknown, depth: number): number {
  if (typeof item === "string") return stringHash(item);
  if (typeof item === "number") return (item | 0) === item ? item | 0 : narrowedHash(item);
  if (typeof item === "bigint" && BigInt.asIntN(32, item) === item) return Number(item);
  return otherHash(item, depth);
}

function narrowedHash(value: number): number {
  // The JVM's cast saturates, so 2^63 passes for Long.MaxValue.
  if (value === 2 ** 63) return MAX_INT32 ^ -1;
  if (Number.isInteger(value) && Math.abs(value) <= 2 ** 63) return longHash(value);
  return Math.fround(value) === value ? floatBits(value) : doubleHash(value);
}

function tupleStart(arity: number): number {
  return mix(PRODUCT_SEED, stringHash(`Tuple${arity}`));
}

function tupleHash(items: readonly unknown[], depth: number): number {
  const arity = items.length;
  let hash = arity < TUPLE_STARTS.length ? TUPLE_STARTS[arity] : PRODUCT_SEED;
  for (let i = 0; i < arity; i++) hash = mix(hash, itemHash(items[i], depth));
  return avalanche(hash ^ arity);
}

function typedArrayHash(items: TypedArrayKey): number {
  let hash = PRODUCT_SEED;
  for (let i = 0; i < items.length; i++) hash = mix(hash, itemHash(items[i], 0));
  return avalanche(hash ^ items.length);
}

/** A sum over the fields, so that their order does not matter. */
function recordHash(record: RecordKey, depth: number): number {
  let sum = stringHash(classNameOf(record));
  for (const field of fieldsOf(record)) {
    sum = (sum + avalanche(mix(stringHash(field), itemHash(record[field], depth)))) | 0;
  }
  return sum;
}
