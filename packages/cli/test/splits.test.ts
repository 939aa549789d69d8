import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SparkContext } from "@rdd-ts/core";
import { expect, test } from "vitest";
import { isWindows } from "../../../test/support/platform.js";
import { project, RDD, rdd, rddJson, start } from "./support.js";

const splitsOf = async (source) => (await source.getPartitions()).map(({ split }) => split);

test("explains why 100 bytes in 8 partitions make 9", async () => {
  const { stdout } = await rdd("splits --size 100 --min-partitions 8");
  expect(stdout).toMatch(/^9 partitions from textFile/);
  expect(stdout).toContain("12 bytes = floor(100 / 8)");
  expect(stdout).toContain("12 bytes, decided by the goal size");
  expect(stdout).toContain("16 / 12 = 1.33, so cut number 8 is made");
  expect(stdout).toMatch(/ 8 +96 +4 {2}█{8}\n/);
  expect(stdout).toContain("coalesce(8)");
  expect(stdout).not.toContain("\x1b");
});

test("agrees with textFile on a real file", async () => {
  const file = join(project({ "a.txt": "123456789\n".repeat(10) }), "a.txt");
  const { splits } = await rddJson(`splits ${file} --min-partitions 8`);
  expect(splits).toHaveLength(9);
  expect(splits).toEqual(await splitsOf(new SparkContext().textFile(file, 8)));
});

test("agrees with both APIs on large, empty, hidden and gzipped files", async () => {
  const files = { "d/large": "", "d/empty": "", "d/_SUCCESS": "x", "d/a.gz": gzipSync("a\n".repeat(99)) };
  const folder = join(project(files), "d");
  truncateSync(join(folder, "large"), 100 * 2 ** 20);
  const both = await rddJson(`splits ${folder} --api both --max-size 20m`);
  const sc = new SparkContext();
  expect([both.old.splits.length, both.new.splits.length]).toEqual([5, 6]);
  expect(both.old.splits).toEqual(await splitsOf(sc.textFile(folder)));
  expect(both.new.splits).toEqual(await splitsOf(sc.newAPIHadoopFile(folder, { maxSize: "20m" })));
});

test("gives files that are elsewhere the blocks of HDFS, and keeps a long table short", async () => {
  const { stdout } = await rdd("splits --size 10g --size 140m");
  expect(stdout).toMatch(/^81 partitions/);
  expect(stdout).toContain("decided by the block size");
  expect(stdout).toContain("46 more; --all lists them");
});

test("advises on a huge gzip file and on many tiny files", async () => {
  expect((await rddJson("splits --size 10g --gzip")).advice).toEqual([
    expect.stringContaining("repartition"),
  ]);
  const tiny = Object.fromEntries(Array.from({ length: 150 }, (_, i) => [`d/${i}`, "x\n"]));
  expect((await rddJson("splits d", project(tiny))).advice).toEqual([expect.stringContaining("coalesce")]);
});

test("keeps control characters in a file's name from the terminal", async () => {
  // Windows allows only the upper ones in a name.
  const [name, shown] = isWindows ? ["a\x9bb", "a\\u009bb"] : ["a\x1b[2J\x9b\nb", "a\\u001b[2J\\u009b\\nb"];
  const folder = project({ [`d/${name}`]: "some text", "d/c": "x" });
  const { stdout } = await rdd("splits d", folder);
  expect(stdout).toContain(shown);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect((await rddJson("splits d", folder)).splits[0].path).toContain(name);
});

test("says that a path of HDFS needs Spark", async () => {
  const folder = project();
  const env = { SPARK_HOME: undefined, PATH: folder };
  const { code, stderr } = await start(folder, [process.execPath, RDD, "splits", "hdfs:///logs"], env)
    .finished;
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: hdfs:\/\/\/logs is reached through Spark's Hadoop client\. /);
  expect(stderr.split("\n")[0]).toContain(
    process.platform === "win32" ? "On Windows, use WSL" : "SPARK_HOME",
  );
});

test.each([
  ["hdfs:///logs --conf spark.hadoop.mapreduce.input.fileinputformat.split.minsize=9", "use --min-size"],
  ["--size 100 --conf spark.hadoop.fs.defaultFS=hdfs://localhost:1", "listed without Spark"],
])("refuses a property that it would pass over: %s", async (args, remedy) => {
  const folder = project();
  const env = { SPARK_HOME: undefined, PATH: folder };
  const { code, stderr } = await start(folder, [process.execPath, RDD, "splits", ...args.split(" ")], env)
    .finished;
  expect(code).toBe(2);
  expect(stderr).toContain(remedy);
});
