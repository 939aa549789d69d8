import { HashPartitioner, RangePartitioner, TaskContext } from "@rdd-ts/core";
import { compareKeys } from "@rdd-ts/partitioners";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonical, observe, sharedContext, upTo } from "./support/context.js";

const sc = sharedContext();
const tight = sharedContext({ executorMemory: "64k" });
const add = (a, b) => a + b;
const ones = (keys, slices = keys.length) =>
  sc.parallelize(
    keys.map((key) => [key, 1]),
    slices,
  );

describe("keys compare by value", () => {
  test.each([
    ["arrays", [1, 2], [1, 2]],
    ["null", null, null],
    ["objects in any property order", { a: 1, b: [2] }, { b: [2], a: 1 }],
    ["dates", new Date(5), new Date(5)],
    ["bytes", Uint8Array.of(1), Uint8Array.of(1)],
  ])("%s", async (_, a, b) => {
    expect(await ones([a, b]).reduceByKey(add).collect()).toEqual([[a, 2]]);
    expect([...(await ones([a, b]).collectAsMap())]).toEqual([[a, 1]]);
    expect([...(await ones([a, b]).reduceByKeyLocally(add))]).toEqual([[a, 2]]);
    expect(await ones([a, b]).partitionBy(3).lookup(b)).toEqual([1, 1]);
  });

  test.each([[(key) => key], [(key) => ["x", key]]])("0 is -0 and NaN is NaN: %s", async (wrap) => {
    const keys = [0, -0, Number.NaN, Number.NaN].map(wrap);
    expect(await ones(keys).groupByKey().values().collect()).toEqual([
      [1, 1],
      [1, 1],
    ]);
    expect(await ones(keys, 1).reduceByKey(add).values().collect()).toEqual([2, 2]);
  });

  test("those with equal hashes stay apart in a join that spills", async () => {
    const colliding = upTo(4096).map((i) =>
      upTo(12)
        .map((bit) => ((i >> bit) & 1 ? "Aa" : "BB"))
        .join(""),
    );
    const side = (sign) =>
      tight.parallelize(
        colliding.map((key, i) => [key, sign * (i + 1)]),
        3,
      );
    const { result, spills } = await observe(tight, () => side(1).join(side(-1)).collect());
    expect(spills).toBeGreaterThan(0);
    expect(canonical(result)).toEqual(canonical(colliding.map((key, i) => [key, [i + 1, -i - 1]])));
  });

  test("a key that its function goes on to change is still counted as it was", async () => {
    const counts = sc.range(0, 4, 1, 1).mapPartitions(function* (numbers) {
      const key = [0];
      for (const n of numbers) {
        key[0] = n % 2;
        yield [key, 1];
      }
    });
    expect(await counts.reduceByKey(add).collect()).toEqual([
      [[0], 2],
      [[1], 2],
    ]);
  });
});

describe("sorting", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "b", "\0", "ÿ", "Ā", "\ud83d", "\uffff"),
    maxLength: 9,
  });
  const key = [
    text,
    text.map((tail) => `a shared prefix ${tail}`),
    fc.string({ unit: fc.constantFrom("a", "b"), maxLength: 12 }),
    fc.oneof(fc.double(), fc.integer({ min: -3, max: 3 })),
    fc.tuple(fc.nat(2), text),
    fc.date({ noInvalidDate: true }),
    fc.oneof(text, fc.integer(), fc.constant(null), fc.bigInt()),
  ];
  const keys = fc.oneof(...key.map((each) => fc.array(each, { maxLength: 1200, size: "max" })));

  test.each([
    ["in memory", sc],
    ["through spills", tight],
  ])("is stable and follows the ordering, %s", (_, context) =>
    fc.assert(
      fc.asyncProperty(keys, fc.boolean(), fc.integer({ min: 1, max: 3 }), async (all, ascending, n) => {
        const pairs = all.map((each, i) => [each, i]);
        const expected = pairs.toSorted(([a], [b]) => (ascending ? compareKeys(a, b) : compareKeys(b, a)));
        const order = await context.parallelize(pairs, 2).sortByKey(ascending, n).values().collect();
        expect(order).toEqual(expected.map(([, i]) => i));
      }),
      { numRuns: 60 },
    ),
  );

  test("takes an ordering of the user's", async () => {
    const byLength = (a, b) => a.length - b.length;
    const words = sc.parallelize(["ccc", "a", "dddd", "bb"], 2);
    expect(await words.sortBy((word) => word, false, 2, byLength).collect()).toEqual([
      "dddd",
      "ccc",
      "bb",
      "a",
    ]);
    expect([await words.min(byLength), await words.max(byLength)]).toEqual(["a", "dddd"]);
    expect(await sc.parallelize([Infinity, 1, Infinity], 1).top(2, (a, b) => a - b)).toEqual([
      Infinity,
      Infinity,
    ]);
  });

  test.each([[(a, b) => a > b], [(a, b) => a - b]])("refuses the ordering %s on text", async (compare) => {
    await expect(sc.parallelize(["b", "a", "c"], 1).top(2, compare)).rejects.toThrow(
      /must return a negative number/,
    );
    await expect(ones(["b", "a", "c"], 1).sortByKey(true, 1, compare).collect()).rejects.toThrow(/number/);
  });

  test("is lazy, and chooses the bounds that the partitioner chooses from the same keys", async () => {
    const slices = [upTo(3000).map((i) => (i * 7919) % 3001), [1], [2], [3], [4], [5], [6]];
    const pairs = sc.parallelize(slices, slices.length).flatMap((slice) => slice.map((each) => [each, 0]));
    const { result: sorted, ofType } = await observe(sc, async () => pairs.sortByKey(true, 5));
    expect(ofType("jobStart")).toEqual([]);
    expect(await sorted.getPartitioner()).toEqual(
      RangePartitioner.fromPartitions(slices, { numPartitions: 5, rddId: pairs.id }),
    );
  });

  test("within partitions keeps each key's partition", async () => {
    const sorted = ones([5, 2, 3, 4, 1, 0], 2).repartitionAndSortWithinPartitions(2, (a, b) => b - a);
    expect(await sorted.keys().glom().collect()).toEqual([
      [4, 2, 0],
      [5, 3, 1],
    ]);
  });

  test.each([true, false])(
    "lets filterByRange read only the partitions of its range (ascending: %s)",
    async (ascending) => {
      const within = ones(upTo(100), 2).sortByKey(ascending, 10).filterByRange(25, 34);
      expect((await within.keys().collect()).toSorted()).toEqual(upTo(10).map((i) => 25 + i));
      expect(await within.getNumPartitions()).toBe(2);
      expect(await ones(upTo(9), 2).filterByRange(2, 3).keys().collect()).toEqual([2, 3]);
    },
  );
});

describe("partitioners", () => {
  class ByLength {
    constructor(readonly numPartitions: number) {}
    getPartition(key) {
      return key.length % this.numPartitions;
    }
    equals(other) {
      return other instanceof ByLength && other.numPartitions === this.numPartitions;
    }
  }
  const stagesOf = async (rdd) => (await observe(sc, () => rdd.count())).ofType("stageStart").length;

  test("of the user's place keys", async () => {
    const placed = ones(["a", "bb", "ccc", "d"]).partitionBy(new ByLength(3));
    expect(await placed.keys().glom().collect()).toEqual([["ccc"], ["a", "d"], ["bb"]]);
    expect(await placed.getPartitioner()).toBeInstanceOf(ByLength);
  });

  test("can be used inside a task, and extended", async () => {
    const hash = new HashPartitioner(7);
    expect(
      await sc
        .parallelize(["a"])
        .map((key) => hash.getPartition(key))
        .collect(),
    ).toEqual([97 % 7]);
    class ByInitial extends HashPartitioner {
      getPartition(key) {
        return super.getPartition(key[0]);
      }
    }
    expect(await ones(["ab", "b", "aa"]).partitionBy(new ByInitial(2)).keys().glom().collect()).toEqual([
      ["b"],
      ["ab", "aa"],
    ]);
  });

  test("that answer out of range are an error", async () => {
    const placed = ones([-1]).partitionBy({ numPartitions: 2, getPartition: (key) => key % 2 });
    await expect(placed.count()).rejects.toThrow("placed the key -1 in partition -1");
  });

  test.each([[() => new HashPartitioner(3)], [() => new ByLength(3)]])(
    "that are alike save the shuffle: %s",
    async (make) => {
      const [a, b] = [ones(["a", "bb"]).partitionBy(make()), ones(["a", "c"]).partitionBy(make())];
      await a.union(b).count();
      const kept = a
        .mapValues((v) => v)
        .filter(() => true)
        .mapPartitions((records) => records, true);
      for (const rdd of [
        kept.join(b),
        a.cogroup([b, b]),
        a.union(b).reduceByKey(add),
        a.groupByKey(),
        a.subtractByKey(b),
        a.distinct(),
      ]) {
        expect(await stagesOf(rdd)).toBe(1);
      }
      expect(await stagesOf(a.map((pair) => pair).join(b))).toBe(2);
    },
  );

  test("let lookup compute one partition", async () => {
    const placed = ones([0, 1, 2])
      .partitionBy(3)
      .mapValues(() => TaskContext.get().partitionId);
    await placed.count();
    const { result, ofType } = await observe(sc, () => placed.lookup(2));
    expect([result, ofType("taskStart").length]).toEqual([[2], 1]);
  });
});

describe("a pair operator shows a record that is not a pair", () => {
  const pairs = sc.parallelize([["a", 1]]);
  test.each([
    (rdd) => rdd.reduceByKey(add).count(),
    (rdd) => rdd.groupByKey().count(),
    (rdd) => rdd.join(pairs).count(),
    (rdd) => pairs.subtractByKey(rdd).count(),
    (rdd) => rdd.sortByKey().count(),
    (rdd) => rdd.keys().count(),
    (rdd) => rdd.mapValues(String).count(),
    (rdd) => rdd.countByKey(),
    (rdd) => rdd.collectAsMap(),
    (rdd) => rdd.lookup("a"),
  ])("%s", async (use) => {
    await expect(use(sc.parallelize(["ab"]))).rejects.toThrow("needs [key, value] pairs, but got 'ab'");
    await expect(use(sc.parallelize([[1, 2, 3]]))).rejects.toThrow("but got [ 1, 2, 3 ]");
  });
});
