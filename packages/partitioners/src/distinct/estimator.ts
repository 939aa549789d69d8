// The improved estimator of Otmar Ertl, "New cardinality estimation algorithms for HyperLogLog sketches"
// (arXiv:1702.01284). Its series sigma and tau account for empty and saturated registers, so it needs no
// table of biases.

import { MAX_RANK } from "./fingerprint-set.js";

/** How many distinct keys have been added, judging by the highest rank that each register has seen. */
export function estimateFromRegisters(registers: Uint8Array): number {
  const m = registers.length;
  const histogram = new Float64Array(MAX_RANK + 1);
  for (let i = 0; i < m; i++) histogram[registers[i]]++;

  let sum = m * tau(1 - histogram[MAX_RANK] / m);
  for (let rank = MAX_RANK - 1; rank >= 1; rank--) sum = (sum + histogram[rank]) / 2;
  sum += m * sigma(histogram[0] / m);

  // HyperLogLog's constant for m registers. Its limit, which the paper uses, is 7% too high for 16.
  const alpha = 1 / (2 * Math.LN2) / (1 + 1.079 / m);
  return (alpha * m * m) / sum;
}

/** `x + Σ x^(2^k) · 2^(k-1)` over k ≥ 1. */
function sigma(x: number): number {
  if (x === 1) return Number.POSITIVE_INFINITY;
  let sum = x;
  for (let power = x * x, weight = 1; sum + power * weight !== sum; power *= power, weight *= 2) {
    sum += power * weight;
  }
  return sum;
}

/** `(1 - x - Σ (1 - x^(2^-k))² · 2^-k) / 3` over k ≥ 1. */
function tau(x: number): number {
  if (x === 0 || x === 1) return 0;
  let sum = 1 - x;
  for (let root = Math.sqrt(x), weight = 0.5; ; root = Math.sqrt(root), weight /= 2) {
    const next = sum - (1 - root) ** 2 * weight;
    if (next === sum) return sum / 3;
    sum = next;
  }
}
