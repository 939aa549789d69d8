// A fingerprint is a key's hash as a positive 53-bit integer. From the top: the 32 bits that choose a
// register, 15 bits that only tell keys apart, and the 6-bit rank that the register would hold.

const RANK_RANGE = 2 ** 6;
const BELOW_SELECTOR = 2 ** 21;
const EMPTY = 0;

/** The highest rank: that of a 32-bit hash of all zeros. */
export const MAX_RANK = 33;

/** The position of the first set bit, from 1. Rank `r` has probability `2 ** -r`. */
export function rankOfHash(hash: number): number {
  return Math.clz32(hash) + 1;
}

export function toFingerprint(selector: number, rankHash: number): number {
  return (selector >>> 0) * BELOW_SELECTOR + (rankHash & 0x7fff) * RANK_RANGE + rankOfHash(rankHash);
}

export function selectorOf(fingerprint: number): number {
  return (fingerprint / BELOW_SELECTOR) >>> 0;
}

export function rankOf(fingerprint: number): number {
  return fingerprint & (RANK_RANGE - 1);
}

/** An open-addressing set. `Set` would box each fingerprint, and stops at 2^24 of them. */
export class FingerprintSet {
  size = 0;
  private slots = new Float64Array(4);

  add(fingerprint: number): void {
    if (!insert(this.slots, fingerprint)) return;
    this.size++;
    if (this.size * 4 <= this.slots.length * 3) return;
    const larger = new Float64Array(this.slots.length * 2);
    for (const kept of this.slots) if (kept !== EMPTY) insert(larger, kept);
    this.slots = larger;
  }

  /** The fingerprints in ascending order. */
  values(): Float64Array {
    const values = new Float64Array(this.size);
    let count = 0;
    for (const kept of this.slots) if (kept !== EMPTY) values[count++] = kept;
    return values.sort();
  }
}

/** Whether the fingerprint was new. */
function insert(slots: Float64Array, fingerprint: number): boolean {
  const mask = slots.length - 1;
  let slot = selectorOf(fingerprint) & mask;
  for (; slots[slot] !== EMPTY; slot = (slot + 1) & mask) {
    if (slots[slot] === fingerprint) return false;
  }
  slots[slot] = fingerprint;
  return true;
}
