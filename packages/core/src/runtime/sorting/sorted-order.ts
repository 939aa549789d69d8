import { compareKeys, type Ordering } from "@rdd-ts/partitioners";
import { digitReaderFor } from "./key-digits.js";
import { type Digits, radixSort } from "./radix.js";

export interface SortOrder {
  /** Always the ascending ordering. */
  readonly compare: Ordering<unknown>;
  readonly ascending: boolean;
}

/** Below this, clearing the radix counters costs more than comparing. */
const MIN_RADIX_RECORDS = 96;
const MAX_INSERTION_RECORDS = 12;

export function directed({ compare, ascending }: SortOrder): Ordering<unknown> {
  return ascending ? compare : (a, b): number => compare(b, a);
}

/**
 * The indices of `keys` in sorted order; ties keep their order. Under the default ordering it radix-sorts by 32 bits of
 * each key, then each run of ties by the next 32, and compares whole keys only in the small runs that remain.
 */
export function sortedOrder(keys: readonly unknown[], sortOrder: SortOrder): Uint32Array {
  const order = new Uint32Array(keys.length);
  for (let i = 0; i < order.length; i++) order[i] = i;
  const compare = directed(sortOrder);
  const canRadix = sortOrder.compare === compareKeys && keys.length >= MIN_RADIX_RECORDS;
  const readDigits = canRadix ? digitReaderFor(keys) : undefined;
  if (!readDigits) {
    sortByComparing(order, 0, order.length, keys, compare);
    return order;
  }
  const digits = new Uint32Array(keys.length);
  const data: Digits = { order, digits };
  const spare: Digits = { order: new Uint32Array(keys.length), digits: new Uint32Array(keys.length) };
  const refine = (start: number, end: number, depth: number): void => {
    const deeper = end - start < MIN_RADIX_RECORDS ? -1 : readDigits(data, start, end, depth);
    if (deeper < 0) {
      sortByComparing(order, start, end, keys, compare);
      return;
    }
    if (!sortOrder.ascending) for (let i = start; i < end; i++) digits[i] = ~digits[i];
    radixSort(data, spare, start, end);
    for (let from = start, to = start + 1; from < end; from = to++) {
      while (to < end && digits[to] === digits[from]) to++;
      if (to - from > 1) refine(from, to, deeper);
    }
  };
  refine(0, keys.length, 0);
  return order;
}

function sortByComparing(
  order: Uint32Array,
  start: number,
  end: number,
  keys: readonly unknown[],
  compare: Ordering<unknown>,
): void {
  if (end - start > MAX_INSERTION_RECORDS) {
    // An array's sort is adaptive and a typed array's is not, and runs of equal keys are common here.
    const indices = Array.from(order.subarray(start, end)).sort((a, b) => compare(keys[a], keys[b]));
    order.set(indices, start);
    return;
  }
  for (let i = start + 1; i < end; i++) {
    const index = order[i];
    let at = i;
    for (; at > start && compare(keys[order[at - 1]], keys[index]) > 0; at--) order[at] = order[at - 1];
    order[at] = index;
  }
}
