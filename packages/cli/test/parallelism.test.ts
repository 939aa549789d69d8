import { SparkContext } from "@rdd-ts/core";
import { expect, test } from "vitest";
import { rdd, rddJson } from "./support.js";

test.each([
  ["local", 1, 1],
  ["local[*] --executor-memory 1000t", 1, 1],
  ["local[3] --executor-memory 1000t", 3, 2],
  ["spark://host:7077 --total-executor-cores 16", 16, 2],
  ["yarn --num-executors 3 --executor-cores 4", 12, 2],
  ["yarn --executor-cores 4 --conf spark.dynamicAllocation.enabled=true", 2, 2],
  ["yarn --num-executors 3 --conf spark.default.parallelism=1", 1, 1],
])("--master %s", async (flags, defaultParallelism, defaultMinPartitions) => {
  expect(await rddJson(`parallelism --master ${flags}`)).toMatchObject({
    defaultParallelism,
    defaultMinPartitions,
  });
});

test("says why, and names a flag that has no effect", async () => {
  const { stdout } = await rdd("parallelism --master yarn --num-executors 3 --total-executor-cores 9");
  expect(stdout).toContain("Default parallelism 3 on yarn: max(2, 3 executors × 1 core)");
  expect(stdout).toContain("YARN ignores --total-executor-cores");
});

test("local[*] is what a context gets", async () => {
  const partitions = await new SparkContext().range(1).getNumPartitions();
  expect(await rddJson("parallelism")).toMatchObject({ defaultParallelism: partitions });
});
