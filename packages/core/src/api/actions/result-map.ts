import { estimateSize } from "../../codec/index.js";
import { UsageError } from "../../errors.js";
import { Refusals } from "../../runtime/flow/checks.js";
import { ENTRY_BYTES, KeyTable } from "../../runtime/spilling/key-table.js";
import type { Run } from "../driver/driver.js";
import { HeapRoom } from "../driver/heap-room.js";

/** What V8 allows. */
const MAX_MAP_SIZE = 2 ** 24;
/** V8 hashes a longer string by its length alone, so a `Map` compares it with every other key of that length. */
const MAX_HASHED_LENGTH = 16_383;
const MAX_UNHASHED_KEYS = 2048;
/** A place in a `Map`, with half of one in the smaller table that it grew from. */
const MAP_SLOT_BYTES = 42;
/** The two arrays of a table, when they next grow. */
const GROWTH_BYTES_PER_KEY = 24;
const BYTES_PER_CHECK = 2 ** 20;

function checkKeys({ origin }: Run, keys: readonly unknown[]): void {
  const remedy = "Use reduceByKey with collect() or toLocalIterator()";
  if (keys.length > MAX_MAP_SIZE)
    throw new UsageError(`${origin.label} found more keys than a Map can hold. ${remedy}.`);
  const keysByLength = new Map<number, number>();
  for (const key of keys) {
    if (typeof key !== "string" || key.length <= MAX_HASHED_LENGTH) continue;
    const count = (keysByLength.get(key.length) ?? 0) + 1;
    keysByLength.set(key.length, count);
    if (count <= MAX_UNHASHED_KEYS) continue;
    throw new UsageError(
      `${origin.label} found more than ${MAX_UNHASHED_KEYS} keys of ${key.length} characters each, and a Map is ` +
        `very slow with many keys of one length over ${MAX_HASHED_LENGTH}. ${remedy}, or key by a hash of the text.`,
    );
  }
}

/**
 * Makes the `Map` of an action's result, and empties `pairs`. A `Map` compares arrays and objects by identity, so keys
 * that are equal by value are merged first.
 */
export function toMap<K, V>(run: Run, pairs: unknown[], merge: (a: V, b: V) => V): Map<K, V> {
  const room = new HeapRoom();
  const table = new KeyTable();
  const values = table.values as V[];
  let unchecked = 0;
  for (const [i, pair] of pairs.entries()) {
    if (!Array.isArray(pair) || pair.length !== 2) return new Refusals(run.origin.operator).notAPair(pair);
    pairs[i] = undefined;
    // The table copies each new key.
    unchecked += estimateSize(pair[0]) + ENTRY_BYTES;
    if (unchecked > BYTES_PER_CHECK) {
      room.ensure(unchecked + GROWTH_BYTES_PER_KEY * values.length);
      unchecked = 0;
    }
    const at = table.find(pair[0]);
    if (at < 0) table.add(pair[0], pair[1]);
    else values[at] = merge(values[at], pair[1]);
  }
  pairs.length = 0;
  checkKeys(run, table.keys);
  room.ensure(MAP_SLOT_BYTES * 2 ** Math.ceil(Math.log2(values.length)));
  const map = new Map<K, V>();
  for (const [at, key] of table.keys.entries()) map.set(key as K, values[at]);
  return map;
}
