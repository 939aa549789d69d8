import { bernoulliSampler, Reservoir } from "../src/index.js";

export const range = (start, end) => Array.from({ length: end - start }, (_, i) => start + i);
export const sum = (values) => values.reduce((a, b) => a + b, 0);
export const mean = (values) => sum(values) / values.length;

/** Whether equally likely counts pass a chi-squared test, with a margin of five standard deviations. */
export function isUniform(counts) {
  const expected = mean(counts);
  const freedom = counts.length - 1;
  const chiSquared = sum(counts.map((count) => (count - expected) ** 2 / expected));
  return chiSquared < freedom + 5 * Math.sqrt(2 * freedom);
}

/** Serves a range partitioner's requests as remote executors would, and notes each call. */
export function recordingSampler(partitions) {
  return {
    calls: [],
    async sketch(requests) {
      this.calls.push("sketch");
      return requests.map(({ partition, size, seed }) => {
        const reservoir = new Reservoir(size, seed);
        for (const key of partitions[partition]) reservoir.add(key);
        return structuredClone({ count: reservoir.count, sample: reservoir.sample });
      });
    },
    async resample(requests) {
      this.calls.push("resample");
      return requests.map(({ partition, fraction, seed }) =>
        partitions[partition].filter(bernoulliSampler(fraction, seed)),
      );
    },
  };
}
