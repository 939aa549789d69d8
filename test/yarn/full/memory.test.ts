import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { SparkError } from "../../../packages/core/dist/index.js";
import { observe, testContext } from "../../../packages/core/test/support/context.js";
import { useWebAssembly, virtualLimit } from "../suites/containers.js";
import { meetingPoint, virtualMemoryAround } from "../support/containers.js";
import { useYarnApplication, yarnOptions } from "../support/yarn.js";

/** A NodeManager measures every 3 seconds, and spares a process the first time that it sees it. */
const MONITOR_MS = 10_000;

describe("an executor of four cores, the most that stock YARN gives", () => {
  const sparkConf = { "spark.executor.instances": "1", "spark.executor.cores": "4" };
  const shared = useYarnApplication(sparkConf);

  test("lives with full heaps, every codec and fetch in each of its tasks", async () => {
    const sizes = [];
    const url = await meetingPoint(4, async (pids) => {
      sizes.push(...pids.map(virtualMemoryAround));
      await sleep(MONITOR_MS);
    });
    const fillHeap = () => Array.from({ length: 800 }, () => new Array(2 ** 17).fill(0.5));
    const { ofType } = await observe(shared.sc, () => useWebAssembly(shared.sc, 4, url, fillHeap));
    expect(ofType("executorLost")).toEqual([]);
    expect(sizes).toHaveLength(4);
    expect(Math.max(...sizes)).toBeLessThan(virtualLimit({ sparkConf }));
  });

  test("computes a chain of 1,500 cached RDDs on stacks of the usual size", async () => {
    let chain = shared.sc.parallelize([0], 1);
    for (let i = 0; i < 1500; i++) chain = chain.map((n) => n + 1).cache();
    expect(await chain.collect()).toEqual([1500]);
  });

  test("names the bound on a WebAssembly memory that meets it", async () => {
    const growing = shared.sc.range(0, 1, 1, 1).map(() => new WebAssembly.Memory({ initial: 1 }).grow(5000));
    await expect(growing.count()).rejects.toThrow(/at most 256 MiB.*spark\.rdd-ts\.wasmMemory/);
  });
});

describe("a container that YARN kills", () => {
  const shared = useYarnApplication({ "spark.executor.instances": 1 }, { maxTaskAttempts: 1 });

  test.each([
    [
      "physical",
      () => Array.from({ length: 6 }, () => Buffer.alloc(2 ** 29, 1)),
      /physical memory \(\S+ GB of 3 GB .* Buffers, .*spark\.executor\.memoryOverhead/,
    ],
    [
      "virtual",
      () => Array.from({ length: 20 }, () => new WebAssembly.Memory({ initial: 1 })),
      /virtual memory \(\S+ GB of 6\.3 GB .* WebAssembly .*spark\.executor\.memoryOverhead/,
    ],
  ])(
    "for its %s memory fails the job with the cause, the request and the remedy",
    async (_, take, message) => {
      const greedy = shared.sc.range(0, 1, 1, 1).map(() => {
        const held = take();
        execFileSync("sleep", ["120"]);
        return held.length;
      });
      const error = await greedy.count().catch((thrown) => thrown);
      expect(error).toBeInstanceOf(SparkError);
      expect(error.message).toMatch(message);
      expect(error.message).toMatch(
        /asks for 2\d\d\d MiB: 1024 for the JVM's heap \+ 384 .* 1 × 1216 for Node/,
      );
    },
  );
});

test.each([
  [
    "memory",
    "2g",
    4,
    /at most 8192 MiB\. .* 11392 MiB: 2048 .* \+ 384 .* \+ 4 × 2240 .*--executor-memory.*--executor-cores/,
  ],
  ["memory for one core", "6g", 1, /at most 8192 MiB\. .* Lower executorMemory \(--executor-memory\), and/],
  ["cores", "64m", 5, /at most 4 cores, and each executor asks for 5\. .*--executor-cores/],
])("a request for more %s than YARN gives is explained", async (_, executorMemory, cores, message) => {
  const sparkConf = { "spark.executor.cores": cores, "spark.rdd-ts.wasmMemory": "128m" };
  const sc = testContext({ ...yarnOptions(sparkConf), executorMemory });
  await expect(sc.range(0, 1, 1, 1).count()).rejects.toThrow(message);
});

test("WebAssembly has no bound where the settings say that virtual memory is not checked", async () => {
  const unchecked = { "spark.hadoop.yarn.nodemanager.vmem-check-enabled": false };
  const sc = testContext(yarnOptions({ ...unchecked, "spark.executor.instances": 1 }));
  // This cluster does check, so the task makes no memory.
  const flags = await sc
    .range(0, 1, 1, 1)
    .map(() => process.execArgv.join(" "))
    .first();
  expect(flags).toContain("--max-old-space-size");
  expect(flags).not.toContain("wasm");
});
