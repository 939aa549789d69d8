// What an accumulator costs the driver over many jobs, and that it stays right once old updates are let go.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Accumulator } from "@rdd-ts/core";
import { describe, expect, test, vi } from "vitest";
import { collectGarbage } from "../../scheduler/src/executor/collect-garbage.js";
import { sharedContext, testFolder, upTo } from "./support/context.js";

const sc = sharedContext();
const JOBS = 60;
const PARTITIONS = 2;
/** More than the driver keeps of finished jobs. */
const LARGE = 40_000;

/** `globalThis` is each process's own, so here this counts the driver's merges. */
function addInPlace(a: Float64Array, b: Float64Array) {
  globalThis.onMerge?.();
  for (let i = 0; i < a.length; i++) a[i] += b[i];
  return a;
}

function vectors(length: number) {
  const counts = { merges: 0 };
  vi.stubGlobal("onMerge", () => counts.merges++);
  return { counts, sum: sc.accumulator<Float64Array>(new Float64Array(length), addInPlace) };
}

/** Each partition adds a vector of ones. */
const adding = (sum: Accumulator<Float64Array>, length: number) =>
  sc.range(0, PARTITIONS, 1, PARTITIONS).map(() => sum.add(new Float64Array(length).fill(1)) ?? 0);

async function heldBytes() {
  for (let i = 0; i < 3; i++) await sleep(5, collectGarbage());
  return process.memoryUsage().arrayBuffers;
}

/** Each makes the job of one round, and gives what it adds in all after some rounds. */
const loops = {
  "foreach on one RDD"(sum: Accumulator<Float64Array>, length: number) {
    const rdd = sc.range(0, PARTITIONS, 1, PARTITIONS);
    const run = () => rdd.foreach(() => sum.add(new Float64Array(length).fill(1)));
    return { run, after: (jobs: number) => jobs * PARTITIONS };
  },
  "one RDD counted again"(sum: Accumulator<Float64Array>, length: number) {
    const rdd = adding(sum, length);
    return { run: () => rdd.count(), after: () => PARTITIONS };
  },
  "new RDDs that the program keeps"(sum: Accumulator<Float64Array>, length: number) {
    const rdds = upTo(JOBS).map(() => adding(sum, length));
    return { run: (job: number) => rdds[job].count(), after: (jobs: number) => jobs * PARTITIONS };
  },
  "take on new RDDs"(sum: Accumulator<Float64Array>, length: number) {
    const run = () =>
      sc
        .range(0, 1, 1, 1)
        .flatMap(() => sum.add(new Float64Array(length).fill(1)) ?? [1, 2])
        .take(1);
    return { run, after: (jobs: number) => jobs };
  },
};

describe.each(Object.entries(loops))("%s", (_, loop) => {
  test("merges each update a few times, though read after every job", async () => {
    const { sum, counts } = vectors(3);
    const { run, after } = loop(sum, 3);
    const read: Float64Array[] = [];
    for (const job of upTo(JOBS)) read.push(await run(job).then(() => sum.value));
    expect(read.map((value) => value[2])).toEqual(upTo(JOBS).map((job) => after(job + 1)));
    expect(counts.merges).toBeLessThanOrEqual(3 * after(JOBS));
  });

  test("lets go of finished jobs' updates, though never read", async () => {
    const { sum, counts } = vectors(LARGE);
    const { run, after } = loop(sum, LARGE);
    const before = await heldBytes();
    for (const job of upTo(8)) await run(job);
    expect(((await heldBytes()) - before) / (8 * LARGE)).toBeLessThan(1.5);
    expect(sum.value[0]).toBe(after(8));
    expect(counts.merges).toBeLessThanOrEqual(after(8));
  });
});

test.each([3, LARGE])(
  "a partition read in part and then whole counts once, with %i numbers",
  async (length) => {
    const { sum, counts } = vectors(length);
    const rdds = upTo(10).map(() =>
      sc.range(0, 5, 1, 1).map(() => sum.add(new Float64Array(length).fill(1)) ?? 0),
    );
    for (const [i, rdd] of rdds.entries()) {
      await rdd.take(1);
      expect(sum.value[0]).toBeGreaterThan(5 * i);
      expect(sum.value[0]).toBeLessThan(5 * i + 5);
      await rdd.count();
      expect(sum.value[0]).toBe(5 * i + 5);
    }
    for (const rdd of rdds) {
      await Promise.all([rdd.take(1), rdd.count()]);
      sum.add(new Float64Array(length));
      expect(sum.value[0]).toBe(50);
    }
    expect(counts.merges).toBeLessThanOrEqual(60);
  },
);

test("a take's update outlasts other jobs and collections, until the partition is computed whole", async () => {
  const { sum } = vectors(LARGE);
  const rdd = sc.range(0, 5, 1, 1).map(() => sum.add(new Float64Array(LARGE).fill(1)) ?? 0);
  await rdd.take(1);
  for (const _ of upTo(3)) await adding(sum, LARGE).count();
  await heldBytes();
  expect(sum.value[0]).toBeLessThan(3 * PARTITIONS + 5);
  await rdd.count();
  expect(sum.value[0]).toBe(3 * PARTITIONS + 5);
});

test("a recomputation that adds something else replaces a small update of an earlier job", async () => {
  const file = join(testFolder(), "word");
  const words = sc.accumulator<string[]>([], (a, b) => a.concat(b));
  const rdd = sc.range(0, 1, 1, 1).map(() => words.add([readFileSync(file, "utf8")]) ?? 0);
  const others: string[] = [];
  for (const word of ["a", "b"]) {
    writeFileSync(file, word);
    await rdd.count();
    for (const _ of upTo(3)) {
      await sc.range(0, 1, 1, 1).foreach(() => words.add(["other"]));
      others.push("other");
      expect(words.value.toSorted()).toEqual([word, ...others]);
    }
  }
});

test("changing a value that was read does not change the total", async () => {
  const { sum } = vectors(LARGE);
  for (const job of upTo(3)) {
    await adding(sum, LARGE).count();
    expect(sum.value[0]).toBe((job + 1) * PARTITIONS);
    sum.value.fill(-1);
  }
});

test.each([3, LARGE])(
  "an add that throws on the driver fails reads, not jobs, with %i numbers",
  async (length) => {
    const { sum } = vectors(length);
    vi.stubGlobal("onMerge", () => {
      throw new Error("cannot add");
    });
    for (const _ of upTo(2)) {
      expect(await adding(sum, length).count()).toBe(PARTITIONS);
      expect(() => sum.value).toThrow("cannot add");
    }
  },
);
