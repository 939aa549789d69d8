import { appendFileSync, existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TaskContext } from "@rdd-ts/core";
import { expect, test } from "vitest";
import {
  blockFiles,
  canonical,
  observe,
  sharedContext,
  testContext,
  testFolder,
  upTo,
} from "./support/context.js";

const sc = sharedContext();
const tiny = (context = sc) => context.range(0, 2000, 1, 2000);
const sums = (numbers) => numbers.map((n) => [n % 2, n]).reduceByKey((a, b) => a + b, 2);
const SUMS = [
  [0, 999_000],
  [1, 1_000_000],
];

test("tiny map partitions share files, and one corrupt block recomputes one partition", async () => {
  const localDir = testFolder();
  const context = testContext({ localDir });
  const rdd = sums(tiny(context));
  expect(canonical(await rdd.collect())).toEqual(SUMS);
  const files = blockFiles(localDir, "shuffle");
  expect(files.length).toBeLessThan(1000);

  const largest = files
    .map((path) => ({ path, bytes: readFileSync(path) }))
    .sort((a, b) => b.bytes.length - a.bytes.length)[0];
  largest.bytes[0] ^= 1;
  writeFileSync(largest.path, largest.bytes);
  const { result, ofType } = await observe(context, () => rdd.collect());
  expect(canonical(result)).toEqual(SUMS);
  expect(ofType("stageStart").filter(({ numPartitions }) => numPartitions === 2000)).toMatchObject([
    { numTasks: 1 },
  ]);
});

test("a shared file that is cut short is not recovered one partition at a time", async () => {
  const localDir = testFolder();
  const context = testContext({ localDir });
  const rdd = sums(tiny(context));
  await rdd.count();
  const [largest] = blockFiles(localDir, "shuffle").sort(
    (a, b) => readFileSync(b).length - readFileSync(a).length,
  );
  truncateSync(largest);
  const { result, ofType } = await observe(context, () => rdd.collect());
  expect(canonical(result)).toEqual(SUMS);
  expect(ofType("taskEnd").filter(({ outcome }) => outcome === "failed").length).toBeLessThanOrEqual(4);
});

test("a driver that is too busy to listen has each partition run and reported once", async () => {
  const log = join(testFolder(), "log");
  const large = sc.range(0, 500, 1, 500).map((n) => {
    appendFileSync(log, "x");
    return `${n}`.repeat(3000);
  });
  const blocking = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200), 20);
  const { ofType } = await observe(sc, () => large.collect()).finally(() => clearInterval(blocking));
  expect(readFileSync(log).length).toBe(500);
  expect(ofType("taskEnd").filter(({ outcome }) => outcome === "succeeded")).toHaveLength(500);
});

test("a crash is blamed on its own partition, and those before it in its task stand", async () => {
  const log = join(testFolder(), "log");
  const crashing = tiny().map((n) => {
    if (n === 700 && TaskContext.get().attemptNumber === 0) process.kill(process.pid, "SIGKILL");
    appendFileSync(log, `${n}/${TaskContext.get().attemptNumber}\n`);
    return n;
  });
  const { result, ofType } = await observe(sc, () => sums(crashing).collect());
  expect(canonical(result)).toEqual(SUMS);
  expect(ofType("taskEnd").filter(({ outcome }) => outcome === "failed")).toMatchObject([{ partition: 700 }]);
  const expected = upTo(2000).map((n) => `${n}/${Number(n === 700)}`);
  expect(readFileSync(log, "utf8").trim().split("\n").sort()).toEqual(expected.sort());
});

test("a stuck partition holds up none of those packed behind it, and none runs twice", async () => {
  const [log, open] = ["log", "open"].map((name) => join(testFolder(), name));
  writeFileSync(log, "");
  const running = tiny().foreach((n) => {
    while (n === 700 && !existsSync(open));
    appendFileSync(log, `${n}\n`);
  });
  const logged = () => readFileSync(log, "utf8").split("\n").length - 1;
  await expect.poll(logged, { timeout: 60_000 }).toBe(1999);
  writeFileSync(open, "");
  await running;
  expect(logged()).toBe(2000);
});

test("once a job is cancelled, each executor finishes at most the partition it is in", async () => {
  const log = join(testFolder(), "log");
  const cancellation = new AbortController();
  let ran: number;
  const stop = sc.subscribe((event) => {
    if (event.type === "taskEnd" && event.partition === 700) cancellation.abort();
    if (event.type === "jobEnd") ran = readFileSync(log).length;
  });
  const { ofType } = await observe(sc, () =>
    tiny()
      .foreach(() => appendFileSync(log, "x"), { signal: cancellation.signal })
      .catch(() => {}),
  ).finally(stop);
  const [{ outcome }] = ofType("jobEnd");
  expect(outcome).toBe("cancelled");
  expect(readFileSync(log).length - ran).toBeLessThanOrEqual(2);
});
