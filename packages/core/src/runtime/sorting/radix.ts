const BITS = 11;
const MASK = (1 << BITS) - 1;
const counts = new Uint32Array(MASK + 1);

/** Parallel arrays: `digits[i]` is the 32-bit sort digit of the record numbered `order[i]`. */
export interface Digits {
  readonly order: Uint32Array;
  readonly digits: Uint32Array;
}

/** Sorts `[start, end)` of `data` by digit, stably, in three passes of 11 bits. `spare` is as long as `data`. */
export function radixSort(data: Digits, spare: Digits, start: number, end: number): void {
  let from = data;
  let to = spare;
  for (let shift = 0; shift < 32; shift += BITS) {
    if (scatter(from, to, start, end, shift)) [from, to] = [to, from];
  }
  if (from === data) return;
  data.order.set(from.order.subarray(start, end), start);
  data.digits.set(from.digits.subarray(start, end), start);
}

/** One counting-sort pass. Returns `false`, having moved nothing, if all digits agree in these bits. */
function scatter({ order, digits }: Digits, to: Digits, start: number, end: number, shift: number): boolean {
  counts.fill(0);
  for (let i = start; i < end; i++) counts[(digits[i] >>> shift) & MASK]++;
  if (counts[(digits[start] >>> shift) & MASK] === end - start) return false;
  for (let bucket = 0, position = start; bucket <= MASK; bucket++) {
    const count = counts[bucket];
    counts[bucket] = position;
    position += count;
  }
  const { order: toOrder, digits: toDigits } = to;
  for (let i = start; i < end; i++) {
    const position = counts[(digits[i] >>> shift) & MASK]++;
    toOrder[position] = order[i];
    toDigits[position] = digits[i];
  }
  return true;
}
