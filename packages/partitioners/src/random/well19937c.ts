import { type Seed, seedWords } from "./seed.js";

const WORDS = 624;
const TOP_BIT = 1 << 31;

/** The WELL19937c generator of Panneton, L'Ecuyer and Matsumoto, seeded as Apache Commons Math seeds it. */
export class Well19937c {
  private readonly pool = new Int32Array(WORDS);
  private index = 0;

  constructor(seed: Seed) {
    const { high, low } = seedWords(seed);
    this.pool.set([high, low]);
    for (let i = 2; i < WORDS; i++) {
      const earlier = this.pool[i - 2];
      this.pool[i] = Math.imul(1812433253, earlier ^ (earlier >> 30)) + i;
    }
  }

  nextDouble(): number {
    return ((this.nextWord() >>> 6) * 2 ** 26 + (this.nextWord() >>> 6)) / 2 ** 52;
  }

  private nextWord(): number {
    const { pool, index } = this;
    const last = (index + WORDS - 1) % WORDS;
    const secondLast = (index + WORDS - 2) % WORDS;
    const current = pool[index];
    const tap1 = pool[(index + 70) % WORDS];
    const tap2 = pool[(index + 179) % WORDS];
    const tap3 = pool[(index + 449) % WORDS];

    const z0 = (pool[last] & TOP_BIT) | (pool[secondLast] & ~TOP_BIT);
    const z1 = current ^ (current << 25) ^ tap1 ^ (tap1 >>> 27);
    const z2 = (tap2 >>> 9) ^ tap3 ^ (tap3 >>> 1);
    const z3 = z1 ^ z2;
    const word = z0 ^ (z1 << 9) ^ (z2 << 21) ^ (z3 >>> 21);
    pool[index] = z3;
    pool[last] = word;
    this.index = last;

    const tempered = word ^ ((word << 7) & 0xe46e1700);
    return tempered ^ ((tempered << 15) & 0x9b868000);
  }
}
