import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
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

test("nothing runs on once a failed job has rejected", async () => {
  const log = join(testFolder(), "log");
  const failing = tiny().foreach((n) => (n === 700 ? JSON.parse("{") : appendFileSync(log, "x")));
  await expect(failing).rejects.toMatchObject({ partition: 700, attempts: 4 });
  const before = readFileSync(log).length;
  await tiny().count();
  expect(readFileSync(log).length).toBe(before);
});
