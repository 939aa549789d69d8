// A job's result must not depend on what is cached, on how often it ran, or on what changed after it was defined.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@rdd-ts/core";
import { describe, expect, test } from "vitest";
import { sharedContext, testContext, testFolder, upTo } from "./support/context.js";

const sc = sharedContext();
const pairs = (count: number, stride: number) =>
  sc.parallelize(
    upTo(count).map((n): [number, number] => [(n * stride) % 50, n]),
    2,
  );

test("a join's order is the same before and after its sides are cached on disk", async () => {
  const [small, large] = [pairs(60, 7).partitionBy(2), pairs(900, 3).partitionBy(2)];
  const plain = await small.join(large).collect();
  small.persist("DISK_ONLY");
  large.persist("DISK_ONLY");
  for (let run = 0; run < 2; run++) expect(await small.join(large).collect()).toEqual(plain);
});

test("a combiner that starts as a value does not change the other records that hold it", async () => {
  const shared = sc.range(0, 1, 1, 1).flatMap((): [string, { n: number }][] => {
    const one = { n: 1 };
    return ["a", "b", "a", "b"].map((key) => [key, one]);
  });
  const add = (a: { n: number }, b: { n: number }) => Object.assign(a, { n: a.n + b.n });
  const totals = new Map([
    ["a", { n: 2 }],
    ["b", { n: 2 }],
  ]);
  expect(await shared.combineByKey((value) => value, add, add).collectAsMap()).toEqual(totals);
  const orFirst = (a: { n: number } | null, b: { n: number } | null) => (a && b ? add(a, b) : (a ?? b));
  expect(await shared.aggregateByKey(null, orFirst, orFirst).collectAsMap()).toEqual(totals);
});

test("a partitioner that is changed between uses is not taken for the same", async () => {
  const partitioner = {
    numPartitions: 2,
    offset: 0,
    getPartition(key: number) {
      return (key + this.offset) % 2;
    },
  };
  const before = pairs(50, 1).partitionBy(partitioner);
  partitioner.offset = 1;
  expect(await before.join(pairs(50, 1).partitionBy(partitioner)).count()).toBe(50);
  expect(await before.lookup(7)).toEqual([7]);
});

describe("accumulators", () => {
  test("follow the latest whole computation, and never one that was cut short", async () => {
    const file = join(testFolder(), "limit");
    const small = sc.accumulator(0);
    const numbers = sc.range(0, 10, 1, 1).map((n) => {
      if (n < Number(readFileSync(file, "utf8"))) small.add(1);
      return n;
    });
    for (const limit of [8, 3, 0, 5]) {
      writeFileSync(file, String(limit));
      await numbers.count();
      await numbers.take(2);
      expect(small.value).toBe(limit);
    }
  });

  test("count what each function of one operator adds", async () => {
    const calls = sc.accumulator(0);
    await pairs(200, 1)
      .combineByKey(
        (n) => calls.add(1) ?? n,
        (sum, n) => calls.add(1) ?? sum + n,
        (a, b) => a + b,
      )
      .count();
    expect(calls.value).toBe(200);
  });
});

test("mapAsync's calls have ended when a task that stops early does", async () => {
  const file = join(testFolder(), "slow");
  const first = await sc
    .range(0, 2, 1, 1)
    .mapAsync(async (n) => {
      await new Promise((resolve) => setTimeout(resolve, n * 300));
      if (n === 1) writeFileSync(file, "");
      return n;
    })
    .first();
  expect([first, existsSync(file)]).toEqual([0, true]);
});

test("flatMap closes a generator that take leaves unfinished", async () => {
  const file = join(testFolder(), "closed");
  const endless = sc.range(0, 1, 1, 1).flatMap(function* () {
    try {
      for (let n = 0; ; n++) yield n;
    } finally {
      writeFileSync(file, "");
    }
  });
  expect([await endless.take(2), existsSync(file)]).toEqual([[0, 1], true]);
});

test("zipWithIndex counts the checkpoint, even when the number of partitions is asked for first", async () => {
  const own = testContext();
  own.setCheckpointDir(testFolder());
  const random = own.range(0, 20_000, 1, 4).filter(() => Math.random() < 0.5);
  random.checkpoint();
  const numbered = random.zipWithIndex();
  await numbered.getNumPartitions();
  const indices = await numbered.values().collect();
  expect(indices).toEqual(upTo(indices.length));
});

test("a loop that doubles a task's work in each round is refused, and the context goes on", async () => {
  let rdd = sc.range(0, 2, 1, 1);
  for (let round = 0; round < 40; round++) rdd = rdd.zip(rdd).map(([a]) => a);
  await expect(rdd.count()).rejects.toThrow(/same partitions again.*cache or checkpoint/);
  expect(await sc.range(3).count()).toBe(3);
});

describe("a function that would silently do something else", () => {
  const numbers = sc.range(5);

  test("is refused if it expects an index, or compares where a key is wanted", () => {
    // @ts-expect-error
    expect(() => numbers.map((n, i) => n * i)).toThrow(/one argument.*zipWithIndex/);
    // @ts-expect-error
    expect(() => numbers.sortBy((a, b) => a - b)).toThrow(/Return the key/);
    const byLength = () => numbers.sortBy(String, true, 1, (n) => n.length);
    expect(byLength).toThrow(UsageError);
    expect(byLength).toThrow(/ordering takes one argument, but must compare two/);
  });

  test("is refused if it collects into a captured array, map or set", async () => {
    const [list, map] = [[] as number[], new Map()];
    await expect(numbers.foreach((n) => list.push(n))).rejects.toThrow(/only adds to .* list.*accumulator/);
    await expect(
      numbers.foreach((n) => {
        map.set(n, n);
      }),
    ).rejects.toThrow(/only adds to .* map/);
  });

  test("may fill a captured array that a helper reads", async () => {
    const seen: number[] = [];
    const size = () => seen.length;
    const sizes = sc.range(0, 3, 1, 1).map((n) => {
      seen.push(n);
      return size();
    });
    expect(await sizes.collect()).toEqual([1, 2, 3]);
  });
});

test("tasks see the program's arguments", async () => {
  expect(
    await sc
      .range(1)
      .map(() => process.argv)
      .first(),
  ).toEqual(process.argv);
});
