import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { observe, testFolder, upTo } from "../../../packages/core/test/support/context.js";
import { faultSuite } from "../../spark/suites/faults.js";
import { bothExecutors } from "../../spark/support/cluster.js";
import { meetingPoint, processesOf, sessionOf } from "../support/containers.js";
import { hadoop, useYarnApplication } from "../support/yarn.js";

const shared = useYarnApplication(
  {
    "spark.executor.instances": 2,
    "spark.executor.maxNumFailures": 20,
    "spark.locality.wait": 0,
    // As if on separate machines: the shuffle files of a killed executor are out of reach.
    "spark.shuffle.readHostLocalDisk": false,
    "spark.shuffle.io.maxRetries": 0,
  },
  { executorMemory: "256m" },
);

faultSuite(shared);

test("a container that YARN ends in the middle of a shuffle changes no result, and leaves no process", async () => {
  const { sc } = shared;
  await bothExecutors(sc);
  const marker = join(testFolder(), "container");
  let session: number;
  const url = await meetingPoint(1, async ([pid]) => {
    session = sessionOf(pid);
    await hadoop.run("container", "-signal", readFileSync(marker, "utf8"), "FORCEFUL_SHUTDOWN");
  });
  const sums = sc
    .range(0, 10_000, 1, 4)
    .map((n) => [n % 100, n])
    .reduceByKey((a, b) => a + b, 4)
    .mapAsync(async (pair) => {
      if (pair[0] !== 42 || existsSync(marker)) return pair;
      writeFileSync(marker, process.env.CONTAINER_ID);
      await fetch(url + process.pid);
      for (;;);
    });
  const { result, ofType } = await observe(sc, () => sums.sortByKey().collect());
  expect(result).toEqual(upTo(100).map((key) => [key, 100 * key + 495_000]));
  expect(ofType("executorLost")).toHaveLength(1);
  await expect.poll(() => processesOf(session), { timeout: 10_000 }).toEqual([]);
});
