export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** 0 for no values. `Math.max(...values)` overflows the stack on many. */
export function largest(values: readonly number[]): number {
  return values.reduce((max, value) => Math.max(max, value), 0);
}

/** The lower median, so that one of two values can stand out from it. 0 for no values. */
export function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[(values.length - 1) >> 1] ?? 0;
}

/** The first of the items of highest rank. */
export function topOf<T>(items: readonly T[], rank: (item: T) => number): T | undefined {
  let [top, highest]: [T | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const value = rank(item);
    if (value > highest) [top, highest] = [item, value];
  }
  return top;
}

/** The `limit` items of highest rank, the highest first. */
export function foremost<T>(items: readonly T[], limit: number, rank: (item: T) => number): T[] {
  const ranked = items.map((item) => ({ item, rank: rank(item) })).sort((a, b) => b.rank - a.rank);
  return ranked.slice(0, limit).map(({ item }) => item);
}

/** `Map.groupBy`, which Node 20 lacks, without the keys. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)?.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
