import { expect, test } from "vitest";
import { parseMaster } from "../src/backends/master.js";
import { clusterParallelism } from "../src/backends/parallelism.js";

test.each([
  ["local", {}, 1, "1 local core"],
  ["local[6]", { numExecutors: 9 }, 6, "6 local cores"],
  ["yarn", {}, 2, "max(2, 2 executors × 1 core)"],
  ["yarn", { numExecutors: 3 }, 3, "max(2, 3 executors × 1 core)"],
  ["yarn", { numExecutors: 1, totalExecutorCores: 50 }, 2, "max(2, 1 executor × 1 core)"],
  ["yarn", { numExecutors: 3, executorCores: 4 }, 12, "max(2, 3 executors × 4 cores)"],
  ["spark://a:7077", { totalExecutorCores: 1 }, 2, "max(2, 1 executor core)"],
  ["spark://a:7077", { numExecutors: 2, executorCores: 8 }, 16, "max(2, 2 executors × 8 cores)"],
  ["k8s://a:443", { totalExecutorCores: 40 }, 40, "max(2, 40 executor cores)"],
])("%s with %j", (master, size, parallelism, reason) => {
  expect(clusterParallelism(parseMaster(master), size)).toEqual({ parallelism, reason });
});

test("a standalone cluster has no default size", () => {
  expect(() => clusterParallelism(parseMaster("spark://a:7077"))).toThrow(/total executor cores/);
});
