import { describe, expect, test } from "vitest";
import { isWindows } from "../../../test/support/platform.js";
import { observe, sharedContext, testFile } from "./support/context.js";
import { startProgram } from "./support/programs.js";

const add = (a, b) => a + b;

describe("with far more data than the budget", () => {
  const tight = sharedContext({ executorMemory: "1m" });
  const N = 200_000;
  /** Each number below N once, out of order. */
  const scrambled = (context = tight) => context.range(0, N, 1, 2).map((n) => (n * 7919) % N);
  const total = (N * (N - 1)) / 2;

  test.each([
    [
      "sortByKey of one partition",
      () =>
        scrambled()
          .keyBy((n) => n)
          .sortByKey(true, 1)
          .values()
          .zipWithIndex()
          .filter(([n, i]) => n === i)
          .count(),
      N,
    ],
    [
      "reduceByKey",
      () =>
        scrambled()
          .map((n) => [`key ${n >> 1}`, n])
          .reduceByKey(add)
          .filter(([key, sum]) => key === `key ${sum >> 2}`)
          .count(),
      N / 2,
    ],
    [
      "groupByKey",
      () =>
        scrambled()
          .groupBy((n) => n % 1000)
          .filter(([, group]) => group.length === 200)
          .flatMap(([, group]) => group)
          .sum(),
      total,
    ],
    [
      "groupByKey of one hot key",
      () =>
        scrambled()
          .groupBy((n) => (n % 4 ? -1 : n))
          .map(([, group]) => group.length)
          .max(),
      0.75 * N,
    ],
    ["distinct", () => scrambled().union(scrambled()).distinct().sum(), total],
    [
      "join",
      () =>
        scrambled()
          .keyBy(String)
          .join(scrambled().keyBy(String))
          .values()
          .filter(([a, b]) => a === b)
          .count(),
      N,
    ],
    [
      "join on one hot key",
      () =>
        scrambled()
          .keyBy(() => 0)
          .join(scrambled().keyBy((n) => n))
          .count(),
      N,
    ],
    ["cartesian", () => tight.range(0, 2, 1, 1).cartesian(scrambled()).values().sum(), 2 * total],
  ])("%s spills and is right", async (_, job, expected) => {
    const { result, spills } = await observe(tight, job);
    expect(result).toBe(expected);
    expect(spills).toBeGreaterThan(0);
  });

  test("mapPartitions streams a partition larger than the heap", async () => {
    const large = tight.range(0, 600, 1, 1).map((n) => Array(2 ** 17).fill(n));
    expect(
      await large
        .mapPartitions((arrays) => arrays)
        .map((array) => array[0])
        .sum(),
    ).toBe((600 * 599) / 2);
  });

  // Windows has no such limit to set.
  test.skipIf(isWindows)("thousands of spills need few open files", async () => {
    const body = `let spills = 0;
      sc.subscribe((event) => (spills += event.metrics?.spills ?? 0));
      const sorted = sc.range(0, 6e5, 1, 1).sortBy((n) => (n * 7919) % 6e5, true, 1).zipWithIndex();
      console.log(await sorted.filter(([n, i]) => (n * 7919) % 6e5 === i).count(), spills > 1000);`;
    const { finished } = startProgram(body, { options: { executorMemory: "64k" }, shell: "ulimit -n 256" });
    expect(await finished).toMatchObject({ stdout: "600000 true\n" });
  });
});

describe("a limit is a clear refusal", () => {
  const small = sharedContext({ executorMemory: "16m" });

  test("one group too large for an executor", async () => {
    const group = small
      .range(0, 300_000)
      .map((n) => ["hot", String(n).padEnd(1000)])
      .groupByKey();
    await expect(group.count()).rejects.toThrow(/more than 96 MB of values for the key 'hot'.*reduceByKey/);
  });

  test("one line too large for an executor", async () => {
    const path = testFile("long.txt", Buffer.alloc(30 * 2 ** 20, "x"));
    await expect(small.textFile(path).count()).rejects.toThrow(/long\.txt.*executorMemory/);
  });

  test("a collect too large for the driver, which toLocalIterator can read", async () => {
    const body = `const rows = sc.range(0, 4e6, 1, 16).map((n) => ({ n, text: "row " + n }));
      await rows.collect().catch((error) => console.log(error.message));
      await rows.keyBy(() => 0).mapValues(() => ({})).collect().catch((error) => console.log(error.name));
      let count = 0;
      for await (const row of rows.toLocalIterator()) count++;
      console.log(count);`;
    const { stdout } = await startProgram(body, { flags: ["--max-old-space-size=128"] }).finished;
    expect(stdout).toMatch(/^The result is too large.*toLocalIterator.*\nResultTooLargeError\n4000000\n$/);
  });
});
