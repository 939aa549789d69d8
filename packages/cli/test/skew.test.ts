import { join } from "node:path";
import { SparkContext } from "@rdd-ts/core";
import { expect, onTestFinished, test } from "vitest";
import { project, rdd, rddJson } from "./support.js";

const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");
const sizesOf = (pairs) => pairs.mapPartitions((records) => [[...records].length]).collect();

function context() {
  const sc = new SparkContext({ master: "local" });
  onTestFinished(() => sc.stop());
  return sc;
}

test("gives the bounds and partition sizes that sortByKey does", async () => {
  const folder = project({ "a.csv": `id,price\n${lines(5000, (i) => `${i},${(i * 7919) % 1009}`)}` });
  const spread = await rddJson(
    "skew a.csv -k price --numeric --partitioner range -n 4 --master local",
    folder,
  );
  const sorted = context()
    .csvFile(join(folder, "a.csv"))
    .map((row) => [Number(row.price), row])
    .sortByKey(true, 4);
  expect(spread.bounds).toHaveLength(3);
  expect(spread.bounds).toEqual((await sorted.getPartitioner()).bounds);
  expect(spread.partitions.map(({ records }) => records)).toEqual(await sizesOf(sorted));
});

test("places nested and missing JSON keys as partitionBy does, and finds the hottest", async () => {
  const event = (i) => JSON.stringify(i < 5 ? {} : { user: { id: i % 2 ? "hot" : i } });
  const folder = project({ "d/a.jsonl": lines(100, event) });
  const spread = await rddJson("skew d --key user.id -n 5 --top 2 --master local", folder);
  const pairs = context()
    .jsonFile(join(folder, "d"))
    .map(({ user }) => [user?.id ?? null, 1]);
  expect(spread.partitions.map(({ records }) => records)).toEqual(await sizesOf(pairs.partitionBy(5)));
  expect(spread).toMatchObject({
    records: 100,
    distinctKeys: 49,
    recordsWithoutKey: 5,
    hottestKeys: [
      { key: "hot", records: 48 },
      { key: null, records: 5 },
    ],
    advice: [expect.stringContaining('"hot" has 48.0%'), expect.stringContaining("5 records")],
  });
});

test("draws a word of text lines, with control characters as escapes", async () => {
  const folder = project({ "a.log": " GET \x1b[2J\x9b\nPUT \x1b[2J\x9b\nGET b\n" });
  const { stdout } = await rdd("skew a.log --key 2 -n 1 --master local", folder);
  expect(stdout).toMatch(/0 +3 +100\.0% +2 +█{24}/);
  expect(stdout).toContain('66.7%  "\\u001b[2J\\u009b"');
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test.each([
  ["-k City", 'no record has a value for --key City; the first record is {"city":"Oslo"}'],
  ["-k city --numeric", 'the key "Oslo" is not a number; leave out --numeric'],
])("refuses %s", async (flags, message) => {
  const result = await rdd(`skew a.csv ${flags} --master local`, project({ "a.csv": "city\nOslo\n" }));
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: `error: ${message}\n` });
});

test("takes the flags that rdd run needs for a cluster", async () => {
  const folder = project({ "a.txt": lines(100, String) });
  const cluster = "--queue etl --num-executors 3 --executor-cores 2 --ship-node";
  // Only one executor of this size fits, so the source is asked for one partition.
  const spread = await rddJson(`skew a.txt ${cluster} --executor-memory 1000t`, folder);
  expect(spread.partitions).toEqual([{ records: 100, keys: 100 }]);
});
