/** Slice `index` of `total` items that are cut into `slices`, as Spark cuts them. Exact even past 2^53. */
export function sliceOf(index: number, total: number, slices: number): [start: number, end: number] {
  const startOf = (slice: number): number => Number((BigInt(slice) * BigInt(total)) / BigInt(slices));
  return [startOf(index), startOf(index + 1)];
}
