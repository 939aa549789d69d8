import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { observe, testContext, testFolder, upTo } from "../support/context.js";
import { CROWDED_KEYS, crowdedOut, MB, withinBudget } from "../support/memory.js";

/** `encoding` decides where V8 keeps it: UTF-8 text is on the heap, and large Latin-1 text outside. */
function page(n, bytes, encoding = "utf8") {
  const content = Buffer.alloc(bytes, "x");
  content.write(`<title>page number ${n} here</title>`);
  return content.toString(encoding);
}

const title = (n) => `page number ${n} here`;
const matchIn = (text) => /page number \d+ here/.exec(text)[0];

describe("short matches that each pin a page of 1 MB", () => {
  const titles = (sc, count) => sc.range(0, count, 1, 1).map((n) => matchIn(page(n, MB)));

  test("are collected", async () => {
    const { result } = await withinBudget((sc) => titles(sc, 1500).collect());
    expect(result).toEqual(upTo(1500).map(title));
  });

  test("are saved", async () => {
    const folder = join(testFolder(), "titles");
    const { result } = await withinBudget(async (sc) => {
      await titles(sc, 1500).saveAsTextFile(folder);
      return sc.textFile(folder).collect();
    });
    expect(result).toEqual(upTo(1500).map(title));
  });

  test("are sorted, with a sample that takes them all", async () => {
    const { result } = await withinBudget((sc) => titles(sc, 1500).sortBy(String, true, 30).collect());
    expect(result).toEqual(upTo(1500).map(title).sort());
  });

  test("are kept by takeOrdered", async () => {
    const { result } = await withinBudget((sc) => titles(sc, 500).takeOrdered(400));
    expect(result).toEqual(upTo(500).map(title).sort().slice(0, 400));
  });

  test.each([
    ["grouped", (pairs) => pairs.groupByKey()],
    [
      "folded",
      (pairs) =>
        pairs.aggregateByKey(
          [],
          (all, each) => [...all, each],
          (a, b) => a.concat(b),
        ),
    ],
  ])("are %s under one key with no shuffle, from pages outside the heap", async (_, gather) => {
    const { result } = await withinBudget((sc) => {
      const placed = sc
        .range(0, 500, 1, 1)
        .keyBy(() => "all")
        .partitionBy(1);
      return gather(placed.mapValues((n) => matchIn(page(n, MB, "latin1")))).collect();
    });
    expect(result).toEqual([["all", upTo(500).map(title)]]);
  });
});

describe("3,000 tiny records, then 70 of 8 MB", () => {
  const size = (n) => (n < 3000 ? 50 : 8 * MB);
  const pairs = (sc) => sc.range(0, 3070, 1, 1).map((n) => [(n * 7919) % 3070, page(n, size(n))]);

  test.each([
    ["sorted", (rdd) => rdd.repartitionAndSortWithinPartitions(1).values()],
    ["cached", (rdd) => rdd.cache().values()],
  ])("are %s", async (_, hold) => {
    const { result } = await withinBudget((sc) =>
      hold(pairs(sc))
        .map((text) => text.length)
        .sum(),
    );
    expect(result).toBe(3000 * 50 + 70 * 8 * MB);
  });
});

describe("buffers", () => {
  test("of 100 KB in one of 30 fields are sorted", async () => {
    const row = (n) => upTo(30).map((i) => (i === 17 ? Buffer.alloc(1e5, n) : n));
    const { result, spills } = await withinBudget((sc) =>
      sc
        .range(0, 6000, 1, 1)
        .map(row)
        .sortBy((fields) => -fields[0])
        .map((fields) => fields[17][99_999])
        .collect(),
    );
    expect(result).toEqual(upTo(6000).map((n) => (5999 - n) % 256));
    expect(spills).toBeGreaterThan(0);
  });

  test("of 30 bytes, each a view of 1 MB, are grouped", async () => {
    const { result } = await withinBudget((sc) =>
      sc
        .range(0, 1200, 1, 1)
        .map((n) => [n % 2, Buffer.alloc(MB, n).subarray(0, 30)])
        .groupByKey()
        .lookup(0),
    );
    expect(result).toEqual([upTo(600).map((n) => Buffer.alloc(30, 2 * n))]);
  });

  test("that were freed, and then text of a size that packs badly, are held in turn", async () => {
    const { result } = await withinBudget(async (sc) => {
      const count = (length, f) =>
        sc.range(0, length, 1, 1).keyBy(Number).partitionBy(1).mapValues(f).groupByKey().count();
      return [
        await count(10_000, (n) => Buffer.alloc(30_000, n).subarray(0, 30)),
        await count(4000, (n) => matchIn(page(n, 88_000))),
      ];
    });
    expect(result).toEqual([10_000, 4000]);
  });

  test("that a combiner begins to gather after a long calm are spilled", async () => {
    const gather = (all, n) => (n < 1e5 ? all : [...all, Buffer.alloc(MB, 1)]);
    const { result } = await withinBudget((sc) =>
      sc
        .range(0, 1e5 + 500, 1, 1)
        .keyBy((n) => n % 1000)
        .aggregateByKey([], gather, (a, b) => a.concat(b))
        .filter(([, all]) => all.length === 1)
        .count(),
    );
    expect(result).toBe(500);
  });
});

test("objects with one high whole-number key are reduced", async () => {
  const sparse = (n) => Object.fromEntries([[900, n]]);
  const { result, spills } = await withinBudget((sc) =>
    sc
      .range(0, 60_000, 1, 1)
      .map((n) => [n % 50_000, sparse(1)])
      .reduceByKey((a, b) => sparse(a[900] + b[900]))
      .map(([, sum]) => sum[900])
      .sum(),
  );
  expect(result).toBe(60_000);
  expect(spills).toBeGreaterThan(0);
});

describe("what fits is not refused", () => {
  test("a join of one key that has 6 million rows on the left, and 500 MB of other keys on the right", async () => {
    const { result } = await withinBudget((sc) => {
      const left = sc.range(0, 6e6, 1, 1).map((n) => [0, n % 100]);
      const right = sc.range(0, 50_000, 1, 1).map((n) => [n, n === 0 ? "one" : page(n, 10_000)]);
      return left.join(right, 1).count();
    });
    expect(result).toBe(6e6);
  });

  test("a group of 1,000 short strings and one of 3 MB, wherever that is", async () => {
    const { result } = await withinBudget((sc) =>
      sc
        .range(0, 64, 1, 64)
        .flatMap((group) => upTo(1001).map((n) => [group, n === 200 + group ? page(n, 3 * MB) : "short"]))
        .groupByKey(64)
        .map(([, strings]) => strings.join("").length)
        .collect(),
    );
    expect(result).toEqual(Array(64).fill(3 * MB + 5000));
  });

  test("a combiner that counts as 1 GB, but holds one string many times", async () => {
    const shared = page(0, MB);
    const { result } = await withinBudget((sc) =>
      sc
        .range(0, 1000, 1, 1)
        .keyBy(() => 0)
        .partitionBy(1)
        .aggregateByKey(
          [],
          (all) => [...all, shared],
          (a, b) => a.concat(b),
        )
        .map(([, all]) => all.length)
        .collect(),
    );
    expect(result).toEqual([1000]);
  });

  test("a sort beside a broadcast that fills the budget spills no more than it must", async () => {
    const sc = testContext({ master: "local[1]", executorMemory: "64m" });
    const table = sc.broadcast(new Uint8Array(100 * MB));
    const pairs = sc.range(0, 1e6, 1, 1).map((n) => [-n, table.value[n]]);
    const { result, spills } = await observe(sc, () => pairs.repartitionAndSortWithinPartitions(1).count());
    expect(result).toBe(1e6);
    expect(spills).toBeLessThan(6);
  });
});

describe("a task that runs out of memory", () => {
  const options = { master: "local[1]", executorMemory: "256m" };

  test("runs again with earlier spills", async () => {
    const sc = testContext(options);
    const { result, ofType } = await observe(sc, () => crowdedOut(sc));
    expect(result).toBe(CROWDED_KEYS);
    expect(ofType("executorLost")).toMatchObject([{ reason: expect.stringContaining("ran out of memory") }]);
  });

  test("does not if it may have only one attempt", async () => {
    await expect(crowdedOut(testContext({ ...options, maxTaskAttempts: 1 }))).rejects.toThrow(
      "out of memory",
    );
  });
});
