import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareKeys, HashPartitioner, RangePartitioner } from "../src/index.js";
import { anyKey, twin } from "./arbitraries.js";
import { range, recordingSampler } from "./support.js";

const byLength = (a, b) => a.length - b.length;
const anyPartitions = fc.array(fc.array(anyKey, { maxLength: 60, size: "max" }), { maxLength: 6 });
const anyOptions = fc.record({
  numPartitions: fc.nat(12),
  ascending: fc.boolean(),
  compare: fc.constantFrom(undefined, (a, b) => compareKeys(b, a)),
  rddId: fc.nat(),
});
const anyRangePartitioner = fc
  .tuple(anyPartitions, anyOptions)
  .map(([partitions, options]) => RangePartitioner.fromPartitions(partitions, options));

test.each([
  ["hash", fc.integer({ min: 1 }).map((count) => new HashPartitioner(count))],
  ["range", anyRangePartitioner],
])("a %s partitioner gives equal keys one partition, in range", (_name, anyPartitioner) => {
  fc.assert(
    fc.property(anyPartitioner, fc.array(anyKey), (partitioner, keys) => {
      for (const key of keys) {
        const partition = partitioner.getPartition(key);
        expect(partitioner.getPartition(twin(key))).toBe(partition);
        expect(partition).toBe(partition >>> 0);
        expect(partition).toBeLessThan(partitioner.numPartitions);
      }
    }),
  );
});

describe("a range partitioner", () => {
  test("has ascending bounds, and partitions that follow the ordering", () => {
    fc.assert(
      fc.property(anyPartitions, anyOptions, (partitions, options) => {
        const partitioner = RangePartitioner.fromPartitions(partitions, options);
        const { bounds } = partitioner;
        const compare = options.compare ?? compareKeys;
        expect(partitioner.numPartitions).toBeLessThanOrEqual(Math.max(options.numPartitions, 1));
        expect(bounds.slice(1).every((bound, i) => compare(bounds[i], bound) < 0)).toBe(true);

        const placed = partitions
          .flat()
          .map((key) => ({ key }))
          .sort((a, b) => compare(a.key, b.key))
          .map(({ key }) => partitioner.getPartition(key));
        expect(placed).toEqual(placed.toSorted((a, b) => (options.ascending ? a - b : b - a)));
      }),
    );
  });

  test("balances an input that has nearly all its keys in one partition", async () => {
    const partitions = [range(0, 100_000), ...range(1, 20).map((i) => range(-10 * i, -10 * i + 10))];
    const sampler = recordingSampler(partitions);
    const partitioner = await RangePartitioner.fromSampler(
      { numPartitions: 8, numInputPartitions: 20 },
      sampler,
    );
    const sizes = new Array(8).fill(0);
    for (const key of partitions.flat()) sizes[partitioner.getPartition(key)]++;
    expect(sampler.calls).toEqual(["sketch", "resample"]);
    expect(Math.max(...sizes)).toBeLessThan(3 * Math.min(...sizes));
  });

  test("takes any values that its own ordering can compare", () => {
    const sets = range(0, 4).map((size) => new Set(range(0, size)));
    const options = { numPartitions: 2, compare: (a, b) => a.size - b.size };
    const partitioner = RangePartitioner.fromPartitions([sets], options);
    expect(sets.map((set) => partitioner.getPartition(set))).toEqual([0, 0, 1, 1]);
  });

  test("is rebuilt from its public fields", () => {
    fc.assert(fc.property(anyRangePartitioner, (p) => new RangePartitioner(p.bounds.map(twin), p).equals(p)));
  });
});

test("partitioners are equal only when they place keys alike", () => {
  const makers = [
    () => new HashPartitioner(2),
    () => new HashPartitioner(3),
    () => new RangePartitioner([["a"]]),
    () => new RangePartitioner([["b"]]),
    () => new RangePartitioner([["a"], ["b"]]),
    () => new RangePartitioner([["a"]], { ascending: false }),
    () => new RangePartitioner([["a"]], { compare: byLength }),
  ];
  for (const a of makers) {
    for (const b of makers) expect(a().equals(b())).toBe(a === b);
    for (const other of [undefined, null, 2, { numPartitions: 2 }]) expect(a().equals(other)).toBe(false);
  }
});

test("a subclass that places keys its own way equals only itself", () => {
  class ByFirstItem extends HashPartitioner {
    getPartition(key) {
      return super.getPartition(key[0]);
    }
  }
  const custom = new ByFirstItem(2);
  const plain = new HashPartitioner(2);
  expect([custom.equals(plain), plain.equals(custom), custom.equals(custom)]).toEqual([false, false, true]);
});

describe("bad input", () => {
  test.each([
    [-1, "-1"],
    [2.5, "2.5"],
    [Number.NaN, "NaN"],
    [2 ** 31, "2147483648"],
    ["4", '"4"'],
    [4n, "4n"],
    [undefined, "undefined"],
  ])("a partition count of %s is named in one line", (numPartitions, shown) => {
    const error = new RangeError(
      `numPartitions must be a whole number from 0 to 2147483647, but got ${shown}`,
    );
    expect(() => new HashPartitioner(numPartitions)).toThrow(error);
    expect(() => RangePartitioner.fromPartitions([[1]], { numPartitions })).toThrow(error);
  });

  test("zero hash partitions are allowed until a key needs one", () => {
    const partitioner = new HashPartitioner(0);
    expect(() => partitioner.getPartition("a")).toThrow("numPartitions is 0");
  });

  test("bounds that repeat, descend or are not an array are refused", () => {
    expect(() => new RangePartitioner([1, 3, 2])).toThrow("2 at index 2 follows 3");
    expect(() => new RangePartitioner(["a", "a"])).toThrow('"a" at index 1 follows "a"');
    expect(() => new RangePartitioner(4)).toThrow("bounds must be an array of keys, but got 4");
  });

  test("keys that are not grouped into partitions are refused", () => {
    expect(() => RangePartitioner.fromPartitions(["pear", "fig"], { numPartitions: 2 })).toThrow(
      'partition 0 must be an array of keys, but got "pear"',
    );
  });

  test.each([
    [(a, b) => a - b, "NaN"],
    [(a, b) => a > b, "false"],
  ])("an ordering that does not give a number is refused: %s", (compare, shown) => {
    expect(() => RangePartitioner.fromPartitions([["b", "a"]], { numPartitions: 2, compare })).toThrow(
      `compare must return a negative number, zero or a positive number, but gave ${shown} for "a" and "b"`,
    );
  });

  test("a sampler that leaves out a partition is refused", async () => {
    const sampler = { sketch: async () => [{ count: 1, sample: [1] }], resample: async () => [] };
    const partitioner = RangePartitioner.fromSampler({ numPartitions: 2, numInputPartitions: 3 }, sampler);
    await expect(partitioner).rejects.toThrow("gave 1 for 3");
  });
});
