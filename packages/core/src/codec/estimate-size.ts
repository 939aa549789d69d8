// Sizes in bytes on 64-bit V8 without pointer compression, as Node is built.
const WORD = 8;
const HEAP_NUMBER = 16;
const STRING_HEADER = 16;
const OBJECT_HEADER = 24;
const ARRAY_HEADER = 48;
const DATE = 96;
const VIEW_HEADER = 184;
const COLLECTION_HEADER = 72;
/** Per slot of capacity, which is a power of two. */
const MAP_SLOT = 28;
const SET_SLOT = 20;
/** An object with many keys is a hash table, about half full. */
const DICTIONARY_KEYS = 128;
const DICTIONARY_ENTRY = 48;

/** Values measured per container. */
const SAMPLE = 16;
/** Objects measured per call. Each container splits what it is given among its sample. */
const BUDGET = 1024;
const MAX_DEPTH = 32;
const UNMEASURED_OBJECT = 64;
const BEYOND_LATIN1 = /[\u0100-\uffff]/;

/**
 * Roughly how many bytes of heap a value holds, not counting the word that points to it. Long arrays, maps
 * and sets are sampled, so their length does not matter; an object costs a listing of its keys.
 */
export function estimateSize(value: unknown): number {
  if (typeof value !== "object" || value === null) return primitiveSize(value);
  return Math.ceil(objectSize(value, [], BUDGET));
}

function primitiveSize(value: unknown): number {
  if (typeof value === "number") return (value | 0) === value ? 0 : HEAP_NUMBER;
  if (typeof value === "bigint") return HEAP_NUMBER + WORD;
  if (typeof value !== "string") return 0;
  const width = BEYOND_LATIN1.test(value.length > 256 ? value.slice(0, 256) : value) ? 2 : 1;
  return STRING_HEADER + Math.ceil((value.length * width) / WORD) * WORD;
}

function objectSize(value: object, ancestors: object[], budget: number): number {
  if (ancestors.includes(value)) return 0;
  if (budget < 1 || ancestors.length === MAX_DEPTH) return UNMEASURED_OBJECT;
  ancestors.push(value);
  const size = contentSize(value, ancestors, budget - 1);
  ancestors.pop();
  return size;
}

function contentSize(value: object, ancestors: object[], budget: number): number {
  if (Array.isArray(value)) {
    const { length } = value;
    const sample = length > SAMPLE ? spreadSample(value) : value;
    // An array of numbers holds them unboxed.
    if (sample.every((item) => typeof item === "number")) return ARRAY_HEADER + length * WORD;
    return ARRAY_HEADER + length * (WORD + meanSize(sample, ancestors, budget));
  }
  if (value instanceof Date) return DATE;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return VIEW_HEADER + value.byteLength;
  if (value instanceof Map || value instanceof Set) {
    const capacity = 2 ** Math.ceil(Math.log2(Math.max(4, value.size)));
    const keys = value.size * meanSize(firstItems(value.keys()), ancestors, budget / 2);
    if (value instanceof Set) return COLLECTION_HEADER + capacity * SET_SLOT + keys;
    const values = value.size * meanSize(firstItems(value.values()), ancestors, budget / 2);
    return COLLECTION_HEADER + capacity * MAP_SLOT + keys + values;
  }
  const keys = Object.keys(value);
  if (keys.length <= DICTIONARY_KEYS) {
    return OBJECT_HEADER + keys.length * (WORD + meanSize(Object.values(value), ancestors, budget));
  }
  const sample = spreadSample(keys);
  const values = sample.map((key) => (value as Record<string, unknown>)[key]);
  const entry = DICTIONARY_ENTRY + meanSize(sample, ancestors, 0) + meanSize(values, ancestors, budget);
  return OBJECT_HEADER + keys.length * entry;
}

function meanSize(sample: readonly unknown[], ancestors: object[], budget: number): number {
  let total = 0;
  let objects = 0;
  for (let i = 0; i < sample.length; i++) if (typeof sample[i] === "object") objects++;
  for (let i = 0; i < sample.length; i++) {
    const item = sample[i];
    total +=
      typeof item === "object" && item ? objectSize(item, ancestors, budget / objects) : primitiveSize(item);
  }
  return total / Math.max(1, sample.length);
}

/** Steps by the golden ratio, which unlike a fixed stride cannot fall in step with a pattern in the data. */
function spreadSample<T>(items: readonly T[]): T[] {
  const sample: T[] = [];
  for (let i = 1; i <= SAMPLE; i++)
    sample.push(items[Math.floor(((i * 0.618_033_988_75) % 1) * items.length)]);
  return sample;
}

function firstItems(items: Iterable<unknown>): unknown[] {
  const sample: unknown[] = [];
  for (const item of items) if (sample.push(item) === SAMPLE) break;
  return sample;
}
