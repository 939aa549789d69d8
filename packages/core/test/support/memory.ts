import { readFileSync } from "node:fs";
import type { SparkContext } from "@rdd-ts/core";
import { expect } from "vitest";
import { observe, testContext } from "./context.js";

export const MB = 2 ** 20;
/** What docs/faults.md allows a process beyond its budget, and the least that a budget counts as. */
const OVERHEAD_MB = 200;
const MIN_BUDGET_MB = 96;

/** On Linux, `maxRSS` starts at what the parent process held. */
export function peakResidentMB() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS / 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "latin1"))[1]) / 1024;
}

/** Runs `job` on the one executor of `sc`, which must last through it and stay within its budget. */
export async function observeWithin<T>(sc: SparkContext, budgetMB: number, job: () => Promise<T>) {
  const observed = await observe(sc, job);
  expect(observed.ofType("executorLost")).toEqual([]);
  const peakMB = await sc.range(0, 1, 1, 1).map(peakResidentMB).first();
  expect(peakMB).toBeLessThan(Math.max(MIN_BUDGET_MB, budgetMB) + OVERHEAD_MB);
  return observed;
}

/** The same, on a fresh executor of 256 MB. */
export function withinBudget<T>(job: (sc: SparkContext) => Promise<T>) {
  const sc = testContext({ master: "local[1]", executorMemory: "256m" });
  return observeWithin(sc, 256, () => job(sc));
}

export const CROWDED_KEYS = 70;

/** With 256 MB: a table of 70 MB, which is within its share, and then a function that needs 215 MB for a moment. */
export function crowdedOut(sc: SparkContext) {
  const arrayOfOneMB = (n) => new Array(2 ** 17).fill(n);
  return sc
    .range(0, CROWDED_KEYS, 1, 1)
    .map((n) => [
      n,
      arrayOfOneMB(n < CROWDED_KEYS - 1 ? n : Array.from({ length: 215 }, (_, i) => arrayOfOneMB(i)).length),
    ])
    .reduceByKey((a) => a)
    .count();
}
