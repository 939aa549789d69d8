/** Seeded draws from Marsaglia's 32-bit xorshift. */
export class Random {
  #state = 20_140_530;

  /** Uniform in (0, 1). */
  fraction(): number {
    let x = this.#state;
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    this.#state = x;
    return (x >>> 0) / 2 ** 32;
  }

  /** Uniform in [0, bound). */
  int(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  /** In [0, bound), with the chance of `n` close to proportional to 1 / (n + 1). */
  zipf(bound: number): number {
    return Math.floor(Math.exp(this.fraction() * Math.log(bound + 1))) - 1;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.int(items.length)];
  }

  text(length: number, alphabet: ArrayLike<string> = ALPHANUMERIC): string {
    let text = "";
    while (text.length < length) text += this.pick(alphabet);
    return text;
  }
}

const ALPHANUMERIC = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
