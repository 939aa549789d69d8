import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  bernoulliSampler,
  cellSampler,
  JavaRandom,
  poissonSampler,
  Reservoir,
  stratifiedSampler,
  XORShiftRandom,
} from "../src/index.js";
import { anySeed } from "./arbitraries.js";
import { isUniform, mean, range, sum } from "./support.js";

function sampleOf(count, size, seed) {
  const reservoir = new Reservoir(size, seed);
  for (let item = 0; item < count; item++) reservoir.add(item);
  return reservoir.sample;
}

describe("a reservoir", () => {
  test("holds as many different items of the stream as fit", () => {
    fc.assert(
      fc.property(fc.nat(300), fc.nat(40), anySeed, (count, size, seed) => {
        const sample = sampleOf(count, size, seed);
        expect([sample.length, new Set(sample).size]).toEqual([Math.min(count, size), Math.min(count, size)]);
        expect(sample.every((item) => item < count)).toBe(true);
      }),
    );
  });

  test("holds every subset equally often", () => {
    const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
    const anyCount = fc.integer({ min: 6, max: 9 });
    fc.assert(
      fc.property(anyCount, fc.integer({ min: 2, max: 4 }), fc.integer(), (count, size, firstSeed) => {
        const times = new Map();
        for (const seed of range(firstSeed, firstSeed + 5000)) {
          const subset = sampleOf(count, size, seed).sort().join();
          times.set(subset, (times.get(subset) ?? 0) + 1);
        }
        expect(times.size).toBe(choose(count, size));
        expect(isUniform([...times.values()])).toBe(true);
      }),
      { numRuns: 15 },
    );
  });
});

describe("the copies kept of each record", () => {
  const draws = 20_000;
  function expectMoments(sampler, expectedMean, variance) {
    const copies = Array.from({ length: draws }, sampler);
    expect(Math.abs(mean(copies) - expectedMean)).toBeLessThan(4 * Math.sqrt(variance / draws));
    expect(Math.abs(mean(copies.map((n) => (n - expectedMean) ** 2)) / variance - 1)).toBeLessThan(0.1);
  }

  test.each([0.1, 0.4, 0.41, 0.9])("follow a Bernoulli distribution of %d", (fraction) => {
    expectMoments(bernoulliSampler(fraction, 1), fraction, fraction * (1 - fraction));
  });

  test.each([0.1, 0.4, 0.41, 39.5, 40, 100, 800])("follow a Poisson distribution of %d", (fraction) => {
    expectMoments(poissonSampler(fraction, 1), fraction, fraction);
  });
});

test("adjacent cells with one seed give each record to exactly one", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(100)), anySeed, (percents, seed) => {
      const edges = [0, ...percents.toSorted((a, b) => a - b), 100].map((percent) => percent / 100);
      const cells = edges.slice(1).map((upper, i) => cellSampler(edges[i], upper, seed));
      return range(0, 100).every(() => sum(cells.map((cell) => cell())) === 1);
    }),
  );
});

describe.each([false, true])("sampling by key, with replacement %s", (withReplacement) => {
  test("finds fractions by the key's value, and drops a key whose fraction is 0", () => {
    const fractions = new Map().set(["Aa", 1], 0).set(["BB", 1], 1);
    const copies = stratifiedSampler(withReplacement, fractions, 3);
    expect(sum(range(0, 2000).map(() => copies(["Aa", 1])))).toBe(0);
    expect(mean(range(0, 2000).map(() => copies(["BB", 1])))).toBeCloseTo(1, 1);
  });

  test("names a key whose fraction is missing, negative or given twice", () => {
    const make = (...fractions) => stratifiedSampler(withReplacement, fractions, 0);
    expect(() => make([1, 1])(["a", 1n])).toThrow('no sampling fraction for key ["a", 1n]');
    expect(() => make(["a", -1])).toThrow('the fraction for key "a" must be a finite, nonnegative number');
    expect(() => make([[1], 0.5], [[1], 0.2])).toThrow("key [1] has two fractions, 0.5 and 0.2");
  });
});

describe.each([JavaRandom, XORShiftRandom])("generator %#", (Generator) => {
  test("takes a seed as a Long, whether number or bigint", () => {
    fc.assert(
      fc.property(anySeed, (seed) => {
        expect(new Generator(BigInt(seed) + 2n ** 64n).nextLong()).toBe(new Generator(seed).nextLong());
      }),
    );
  });

  test("refuses a seed or a bound that is not a whole number", () => {
    expect(() => new Generator(0.5)).toThrow("a seed must be a whole number or a bigint, but got 0.5");
    expect(() => new Generator(1).nextInt(0)).toThrow("bound must be a whole number from 1");
  });
});

test.each([Number.NaN, Number.POSITIVE_INFINITY, -0.1, "0.5", undefined])(
  "a fraction of %s is refused",
  (value) => {
    expect(() => bernoulliSampler(value, 0)).toThrow("fraction must be a number from 0 to 1");
    expect(() => poissonSampler(value, 0)).toThrow("fraction must be a finite, nonnegative number");
  },
);
