import type { Seed } from "./seed.js";
import { Well19937c } from "./well19937c.js";

/** Below this mean, Commons Math multiplies uniform draws. Far above it, `exp(-mean)` would underflow. */
const MAX_PART_MEAN = 40;

/**
 * Draws from a Poisson distribution: below a mean of 40, the draws of Commons Math. A larger mean is split
 * into equal parts, since a sum of Poisson variables is one too.
 */
export function poissonDraws(mean: number, seed: Seed): () => number {
  const random = new Well19937c(seed);
  const parts = Math.ceil(mean / MAX_PART_MEAN);
  const chanceOfZero = Math.exp(-mean / parts);
  return () => {
    let count = 0;
    for (let part = 0; part < parts; part++) {
      for (let product = random.nextDouble(); product >= chanceOfZero; product *= random.nextDouble())
        count++;
    }
    return count;
  };
}
