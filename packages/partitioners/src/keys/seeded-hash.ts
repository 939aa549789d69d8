// Every function here takes the running state and returns the next one. Each part of a key is scrambled
// together with that state, so which keys collide depends on the seed.

import { avalanche } from "../murmur3.js";
import { classNameOf, descend, fieldsOf, Kind, kindOf, type RecordKey, type TypedArrayKey } from "./kind.js";
import { doubleHighBits, doubleLowBits, isLong, longHighBits, longLowBits } from "./number-bits.js";

const GOLDEN_RATIO = 0x9e3779b1 | 0;
const DOUBLE_TAG = -1;

/**
 * A well-mixed int32 hash for hash tables and sketches. Keys that are `keysEqual` hash alike, and different
 * int32 seeds give independent hashes. Use `hashCode` to match the JVM.
 *
 * @throws TypeError if the value cannot be a key.
 */
export function seededHash(key: unknown, seed: number): number {
  return absorb(Math.imul(seed ^ 0x2545f491, GOLDEN_RATIO), key, 0);
}

function absorb(state: number, key: unknown, depth: number): number {
  if (typeof key === "string") return absorbString(state, key);
  if (typeof key === "number") return (key | 0) === key ? avalanche(state ^ key) : absorbDouble(state, key);
  return Array.isArray(key) ? absorbTuple(state, key, descend(depth)) : absorbOther(state, key, depth);
}

/** Marks the start of a value, so that values of different kinds with the same content hash apart. */
function begin(state: number, tag: number): number {
  return avalanche((state + tag) | 0);
}

function absorbString(state: number, text: string): number {
  const length = text.length;
  let hash = Math.imul(state, GOLDEN_RATIO);
  for (let i = 0; i < length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return avalanche(hash ^ length);
}

function absorbWords(state: number, first: number, second: number): number {
  return avalanche(avalanche(state ^ first) ^ second);
}

function absorbDouble(state: number, value: number): number {
  return absorbWords(begin(state, DOUBLE_TAG), doubleHighBits(value), doubleLowBits(value));
}

function absorbTuple(state: number, items: readonly unknown[], depth: number): number {
  let hash = Math.imul(state ^ (state >>> 15) ^ items.length, 0x2c1b3c6d);
  for (let i = 0; i < items.length; i++) hash = absorb(hash, items[i], depth);
  return avalanche(hash);
}

function absorbOther(previous: number, key: unknown, depth: number): number {
  const kind = kindOf(key);
  const state = begin(previous, kind);
  switch (kind) {
    case Kind.Boolean:
      return avalanche(state ^ Number(key));
    case Kind.Number:
      return absorbBigint(state, key as bigint);
    case Kind.Date:
      return absorbDouble(state, (key as Date).getTime());
    case Kind.TypedArray:
      return absorbTypedArray(state, key as TypedArrayKey);
    case Kind.Record:
      return absorbRecord(state, key as RecordKey, descend(depth));
    default:
      return avalanche(state);
  }
}

function absorbBigint(state: number, value: bigint): number {
  if (!isLong(value)) return absorbString(state, value.toString(16));
  return absorbWords(state, longHighBits(value), longLowBits(value));
}

function absorbTypedArray(state: number, items: TypedArrayKey): number {
  let hash = absorbString(state, classNameOf(items));
  for (let i = 0; i < items.length; i++) hash = absorb(hash, items[i], 0);
  return hash;
}

/** A sum over the fields, so that their order does not matter. */
function absorbRecord(state: number, record: RecordKey, depth: number): number {
  let sum = avalanche(absorbString(state, classNameOf(record)));
  for (const field of fieldsOf(record)) {
    sum = (sum + absorb(absorbString(state, field), record[field], depth)) | 0;
  }
  return avalanche(sum);
}
