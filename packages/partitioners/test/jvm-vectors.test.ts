import { describe, expect, test } from "vitest";
import { loadCases } from "../../../conformance/load.js";
import {
  HashPartitioner,
  hashCode,
  JavaRandom,
  RangePartitioner,
  Reservoir,
  XORShiftRandom,
} from "../src/index.js";
import { poissonDraws } from "../src/random/poisson.js";
import { byteswap32 } from "../src/random/seed.js";
import { Well19937c } from "../src/random/well19937c.js";
import { range, recordingSampler } from "./support.js";

const randomCases = (kind) => loadCases("random").filter((vector) => vector.kind === kind);

test.each(loadCases("hash"))("key %# has the JVM's hash code and partitions", (vector) => {
  expect(hashCode(vector.key)).toBe(vector.hashCode);
  for (const [count, partition] of Object.entries(vector.partitions)) {
    expect(new HashPartitioner(Number(count)).getPartition(vector.key)).toBe(partition);
  }
});

describe.each(loadCases("range"))("range partitioner %#", (vector) => {
  const { input, numPartitions, ascending, rddId } = vector;

  test("has Spark's bounds and places keys as Spark does", () => {
    const partitioner = RangePartitioner.fromPartitions(input, { numPartitions, ascending, rddId });
    expect(partitioner.bounds).toEqual(vector.bounds);
    expect(partitioner.numPartitions).toBe(vector.bounds.length + 1);
    expect(vector.probes.map(([key]) => [key, partitioner.getPartition(key)])).toEqual(vector.probes);
  });

  test("is the same through a sampler, with only the passes Spark makes", async () => {
    const sampler = recordingSampler(input);
    const options = { numPartitions, numInputPartitions: input.length, ascending, rddId };
    const partitioner = await RangePartitioner.fromSampler(options, sampler);
    expect(partitioner).toMatchObject({ bounds: vector.bounds, ascending });
    const passes = { 0: [], 2: ["sketch"], 5: ["sketch", "resample"] }[vector.rddIdsUsed];
    expect(sampler.calls).toEqual(input.length === 0 ? [] : passes);
  });
});

describe.each([
  ["xorshift", XORShiftRandom],
  ["java", JavaRandom],
])("the %s generator", (kind, Generator) => {
  test.each(randomCases(kind))("draws the JVM's numbers from seed $seed", (vector) => {
    const expectDraws = (expected, draw) => {
      const random = new Generator(vector.seed);
      expect(expected.map(() => draw(random))).toEqual(expected);
    };
    expectDraws(vector.nextInt, (random) => random.nextInt());
    expectDraws(vector.nextDouble, (random) => random.nextDouble());
    expectDraws(vector.nextLong.map(BigInt), (random) => random.nextLong());
    for (const { bound, values } of vector.nextIntBounded)
      expectDraws(values, (random) => random.nextInt(bound));
  });
});

test.each(randomCases("byteswap32"))("byteswap32 of $input", ({ input, output }) => {
  expect(byteswap32(input)).toBe(output);
});

test.each(randomCases("reservoir"))("a reservoir keeps Spark's $k of $n", ({ n, k, seed, sample, count }) => {
  const reservoir = new Reservoir(k, seed);
  for (const item of range(0, n)) reservoir.add(item);
  expect([reservoir.sample, reservoir.count]).toEqual([sample, count]);
});

test.each(randomCases("well19937c"))("Well19937c from seed $seed", ({ seed, nextDouble }) => {
  const random = new Well19937c(seed);
  expect(nextDouble.map(() => random.nextDouble())).toEqual(nextDouble);
});

// From a mean of 40 the draws differ from the JVM's on purpose; sampling.test.ts checks their distribution.
test.each(randomCases("poisson").filter(({ mean }) => mean < 40))(
  "Poisson draws of mean $mean from seed $seed",
  ({ mean, seed, values }) => {
    expect(values.map(poissonDraws(mean, seed))).toEqual(values);
  },
);
