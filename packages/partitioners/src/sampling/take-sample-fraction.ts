import { checkInteger } from "../arguments.js";

const MIN_FRACTION = 1e-10;
const CHANCE_OF_TOO_FEW = 1e-4;

/**
 * The fraction at which Spark's `takeSample` samples `total` records, so as to get at least `num` of them
 * 99.99% of the time.
 */
export function takeSampleFraction(num: number, total: number, withReplacement: boolean): number {
  checkInteger("num", num);
  checkInteger("total", total, 1, Number.MAX_SAFE_INTEGER);
  if (withReplacement) return Math.max(num + deviationsOfMargin(num) * Math.sqrt(num), MIN_FRACTION) / total;

  const fraction = num / total;
  const gamma = -Math.log(CHANCE_OF_TOO_FEW) / total;
  const upperBound = fraction + gamma + Math.sqrt(gamma * gamma + 2 * gamma * fraction);
  return Math.min(1, Math.max(MIN_FRACTION, upperBound));
}

/** A Poisson distribution with a small mean is skewed, and needs a wider margin. */
function deviationsOfMargin(mean: number): number {
  if (mean < 6) return 12;
  return mean < 16 ? 9 : 6;
}
