import { describe, expect, test } from "vitest";
import { sharedContext, testContext } from "./support/context.js";
import { startProgram } from "./support/programs.js";

const sc = sharedContext();
const add = (a, b) => a + b;

describe("large", () => {
  test("over 2^24 keys in one partition", async () => {
    const keys = 2 ** 24 + 1000;
    expect(
      await testContext()
        .range(0, keys, 1, 1)
        .map((n) => [n, 1])
        .reduceByKey(add, 1)
        .count(),
    ).toBe(keys);
  });

  test("a result over 512 MB", async () => {
    const body = `const all = await sc.range(0, 600, 1, 1).map((n) => String(n % 10).repeat(2 ** 20)).collect();
      console.log(all.filter((text, n) => text.length === 2 ** 20 && text.at(-1) === String(n % 10)).length);`;
    expect(await startProgram(body, { flags: ["--max-old-space-size=2048"] }).finished).toMatchObject({
      stdout: "600\n",
    });
  });

  test.each([
    ["maps", (rdd) => rdd.map((n) => n + 1), 5000],
    [
      "flatMaps and mapPartitions",
      (rdd, i) => (i % 2 ? rdd.flatMap((n) => [n + 1]) : rdd.mapPartitions((all) => all)),
      2500,
    ],
    ["shuffles and caches", (rdd, i) => (i % 5 ? rdd.map((n) => n + 1).cache() : rdd.repartition(1)), 4000],
    ["zips", (rdd, i) => (i % 2 ? rdd.keys() : rdd.zip(sc.range(0, 2, 1, 1))), 0],
  ])("a lineage of 5,000 %s", async (_, step, added) => {
    let rdd = sc.range(0, 2, 1, 1);
    for (let i = 0; i < 5000; i++) rdd = step(rdd, i);
    expect(await rdd.collect()).toEqual([added, added + 1]);
    expect((await rdd.toDebugString()).split("\n").length).toBeGreaterThan(5000);
  });

  test("a union of 5,000 RDDs, at once or one by one", async () => {
    const rdds = Array.from({ length: 5000 }, (_, i) => sc.parallelize([i], 1));
    expect(await sc.union(rdds).sum()).toBe(12_497_500);
    expect(
      await rdds
        .reduce((all, rdd) => all.union(rdd))
        .coalesce(2)
        .sum(),
    ).toBe(12_497_500);
  });

  test("a shuffle of 2,000 by 2,000 partitions", async () => {
    const sums = sc
      .range(0, 100_000, 1, 2000)
      .map((n) => [(n * 7919) % 10_000, 1])
      .reduceByKey(add, 2000);
    expect(await sums.values().countByValue()).toEqual(new Map([[10, 10_000]]));
  });

  test("a loop of 500 jobs, in which files and the driver's heap level off", async () => {
    const body = `import { readdirSync } from "node:fs";
      const heap = [];
      let files = 0;
      for (let job = 1; job <= 500; job++) {
        const captured = "x".repeat(1e5) + job;
        await sc.range(0, 100).map((n) => [n % 7, captured.length]).reduceByKey((a, b) => a + b).persist("DISK_ONLY").count();
        if (job % 10 === 0) files = Math.max(files, readdirSync("tmp", { recursive: true }).length);
        if (job % 250 > 0) continue;
        for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 10, gc()));
        heap.push(process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
      }
      console.log(JSON.stringify({ files, growth: heap[1] - heap[0] }));`;
    const { files, growth } = JSON.parse(
      (await startProgram(body, { flags: ["--expose-gc"] }).finished).stdout,
    );
    // Left alone there would be 2,000 files, and 25 MB more of captured text.
    expect(files).toBeLessThan(500);
    expect(growth).toBeLessThan(3 * 2 ** 20);
  });
});
