import { permanent } from "../../../../common/errors.js";
import { show } from "../arguments.js";
import { poissonDraws } from "../random/poisson.js";
import type { Seed } from "../random/seed.js";
import { XORShiftRandom } from "../random/xorshift-random.js";

/** Call it once per record, in order: it returns how many copies of that record to keep. */
export type Sampler = () => number;

/** Up to this fraction, Spark draws the gaps between kept records instead of deciding on each record. */
const MAX_GAP_FRACTION = 0.4;
/** The least uniform draw that a gap is computed from, which keeps its logarithm finite. */
const MIN_GAP_DRAW = 5e-11;
/** How far above 1 a probability may be through rounding. */
const ROUNDING_SLACK = 1e-6;

/** Keeps each record with probability `fraction`, as Spark's `sample(false, fraction)` does in a partition. */
export function bernoulliSampler(fraction: number, seed: Seed): Sampler {
  checkProbability("fraction", fraction);
  const random = new XORShiftRandom(seed);
  if (fraction === 0) return () => 0;
  if (fraction >= 1) return () => 1;
  if (fraction <= MAX_GAP_FRACTION) return gapSampler(random, Math.log1p(-fraction), () => 1);
  return () => (random.nextDouble() <= fraction ? 1 : 0);
}

/** Keeps each record `fraction` times on average, as Spark's `sample(true, fraction)` does in a partition. */
export function poissonSampler(fraction: number, seed: Seed): Sampler {
  checkFraction("fraction", fraction);
  if (fraction === 0 || fraction > MAX_GAP_FRACTION) return poissonDraws(fraction, seed);
  const random = new XORShiftRandom(seed);
  const chanceOfZero = Math.exp(-fraction);
  return gapSampler(random, -fraction, () => positivePoisson(random, chanceOfZero));
}

/**
 * Keeps the records whose uniform draw is at least `lower` and below `upper`. Samplers with one seed and
 * adjacent cells share out the records, as in Spark's `randomSplit`, whose seed is `seed + partition`.
 */
export function cellSampler(lower: number, upper: number, seed: Seed): Sampler {
  checkProbability("lower", lower);
  checkProbability("upper", upper);
  if (lower > upper + ROUNDING_SLACK) {
    throw permanent(new RangeError(`lower must not exceed upper, but got ${lower} and ${upper}`));
  }
  const random = new XORShiftRandom(seed);
  return () => {
    const draw = random.nextDouble();
    return draw >= lower && draw < upper ? 1 : 0;
  };
}

/** Skips a geometrically distributed number of records before each one that it keeps. */
function gapSampler(random: XORShiftRandom, logChanceOfSkip: number, copies: () => number): Sampler {
  const nextGap = (): number =>
    Math.floor(Math.log(Math.max(random.nextDouble(), MIN_GAP_DRAW)) / logChanceOfSkip);
  let gap = nextGap();
  return () => {
    if (gap > 0) {
      gap--;
      return 0;
    }
    const kept = copies();
    gap = nextGap();
    return kept;
  };
}

/** A Poisson draw, given that it is not zero. */
function positivePoisson(random: XORShiftRandom, chanceOfZero: number): number {
  let product = chanceOfZero + (1 - chanceOfZero) * random.nextDouble();
  let count = 0;
  do {
    count++;
    product *= random.nextDouble();
  } while (product > chanceOfZero);
  return count;
}

export function checkFraction(name: string, value: number): void {
  if (!Number.isFinite(value) || value < 0) {
    throw permanent(new RangeError(`${name} must be a finite, nonnegative number, but got ${show(value)}`));
  }
}

function checkProbability(name: string, value: number): void {
  if (!Number.isFinite(value) || value < 0 || value > 1 + ROUNDING_SLACK) {
    throw permanent(new RangeError(`${name} must be a number from 0 to 1, but got ${show(value)}`));
  }
}
