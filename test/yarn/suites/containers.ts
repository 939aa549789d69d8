import { join } from "node:path";
import { expect, test } from "vitest";
import type { SparkContext } from "../../../packages/core/dist/index.js";
import { testContext, testFolder } from "../../../packages/core/test/support/context.js";
import { overheadOf } from "../../../packages/scheduler/src/backends/spark/container.js";
import { planSubmission } from "../../../packages/scheduler/src/backends/spark/submission.js";
import { meetingPoint, virtualMemoryAround } from "../support/containers.js";
import type { OnYarn } from "../support/yarn.js";

/** In MiB, even on a cluster that does not round a request up. */
export function virtualLimit(options = {}): number {
  const { container } = planSubmission({ master: "yarn", appName: "", executorScript: "", ...options }, {});
  return 2.1 * (container.heap + overheadOf(container));
}

/** Runs tasks that each read snappy and zstd, run `work` and `fetch` a URL, and save as zstd. */
export async function useWebAssembly(sc: SparkContext, tasks: number, url: string, work = (): unknown => 0) {
  const [snappy, zstd, out] = ["snappy", "zstd", "out"].map((name) => join(testFolder(), name));
  const local = testContext({ master: "local" });
  const rows = local.parallelize([{ n: 1 }], 1);
  await rows.saveAsParquetFile(snappy);
  await rows.saveAsJsonFile(zstd, { compression: "zstd" });
  const both = sc.parquetFile(snappy).union(sc.jsonFile(zstd, 1)).coalesce(1);
  await sc
    .union(Array(tasks).fill(both))
    .mapPartitions(async function* (records) {
      yield* records;
      const held = work();
      await fetch(url + process.pid);
      return held;
    })
    .saveAsJsonFile(out, { compression: "zstd" });
  expect(await local.jsonFile(out).count()).toBe(2 * tasks);
}

export function containerSuite(shared: OnYarn) {
  test("an executor that has used zstd, Parquet and fetch is within YARN's limit on virtual memory", async () => {
    const pids = [];
    await useWebAssembly(shared.sc, 1, await meetingPoint(1, ([pid]) => pids.push(pid)));
    expect(virtualMemoryAround(pids[0])).toBeLessThan(virtualLimit());
  });
}
