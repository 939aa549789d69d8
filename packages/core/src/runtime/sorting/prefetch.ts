/** Written to, so that the reads are not optimised away. */
const sink = new Int32Array(1);

/**
 * Brings the strings among `items` into the processor's cache. Once sorted they lie all over the heap. In a loop this
 * small many are fetched at once, where the loop that uses them would wait for each.
 */
export function prefetched(items: unknown[]): unknown[] {
  let bits = 0;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item === "string" && item.length > 0) bits |= item.charCodeAt(item.length >> 1);
  }
  sink[0] = bits;
  return items;
}
