import { describe, expect, test } from "vitest";
import { observe, testContext } from "../../../packages/core/test/support/context.js";
import { useCluster } from "../../spark/support/cluster.js";
import { PATIENTLY, trackedApplications } from "../support/applications.js";

/** Executors go as soon as they idle, even with shuffle output and cached partitions. */
const FROM_NONE = {
  "spark.dynamicAllocation.enabled": true,
  "spark.dynamicAllocation.maxExecutors": 1,
  "spark.dynamicAllocation.executorIdleTimeout": "2s",
  "spark.dynamicAllocation.cachedExecutorIdleTimeout": "2s",
  "spark.dynamicAllocation.shuffleTracking.timeout": "2s",
  "spark.executor.instances": 0,
  "spark.ui.enabled": true,
  "spark.ui.port": 0,
};

async function comesAndGoes(options: object, parallelismAtWork: number) {
  const sc = testContext(options);
  expect(await sc.getDefaultParallelism()).toBe(2);
  const rows = sc.accumulator(0);
  const sums = sc
    .range(100)
    .map((n) => rows.add(1) ?? [n % 2, n])
    .reduceByKey((a, b) => a + b)
    .values()
    .cache();
  const { result, ofType } = await observe(sc, async () => {
    let atWork: Promise<number> | undefined;
    const unsubscribe = sc.subscribe(({ type }) => {
      if (type === "taskEnd") atWork ??= sc.getDefaultParallelism();
    });
    const before = await sums.collect();
    unsubscribe();
    const api = `${await sc.uiWebUrl}/api/v1/applications/${await sc.applicationId}/executors`;
    await expect.poll(async () => (await fetch(api)).json(), PATIENTLY).toMatchObject([{ id: "driver" }]);
    await expect.poll(() => sc.getDefaultParallelism(), PATIENTLY).toBe(2);
    return { before, atWork: await atWork, after: await sums.collect() };
  });
  expect(result).toEqual({ before: [2450, 2500], atWork: parallelismAtWork, after: [2450, 2500] });
  expect(rows.value).toBe(100);
  expect(new Set(ofType("taskStart").map(({ executor }) => executor)).size).toBeGreaterThan(1);
  expect(ofType("executorLost")).toEqual([]);
}

describe("on YARN", () => {
  test("executors come for a job, go when idle, and come again", async () => {
    const { options } = await trackedApplications({ ...FROM_NONE, "spark.executor.cores": 3 });
    await comesAndGoes(options, 3);
  });

  test("a job that gets no executor gives up, and its application still ends well", async () => {
    const { options, all, leaveNothing } = await trackedApplications({
      ...FROM_NONE,
      "spark.dynamicAllocation.schedulerBacklogTimeout": "1h",
      "spark.rdd-ts.executorTimeout": 1,
    });
    await expect(testContext(options).range(3).count()).rejects.toThrow(
      /^YARN gave application_\w+ no executor within 1 seconds\. Check that its queue.*executorTimeout/,
    );
    await leaveNothing();
    expect(await all()).toMatchObject([{ finalStatus: "SUCCEEDED" }]);
  });
});

describe("on a standalone cluster", () => {
  const cluster = useCluster(process.env.SPARK_HOME);

  test("executors come for a job, go when idle, and come again", async () => {
    await comesAndGoes(cluster.options(FROM_NONE), 2);
  });
});
