import type { Master } from "./master.js";

/** The executors that a program asks a cluster for, as `spark-submit` names them. */
export interface ClusterSize {
  readonly numExecutors?: number;
  readonly executorCores?: number;
  readonly totalExecutorCores?: number;
}

export const MIN_CLUSTER_PARALLELISM = 2;
const DEFAULT_EXECUTORS = 2;

function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

function executorCores(master: Master, size: ClusterSize): { cores: number; reason: string } {
  if (master.mode !== "yarn" && size.totalExecutorCores !== undefined) {
    return { cores: size.totalExecutorCores, reason: count(size.totalExecutorCores, "executor core") };
  }
  // A standalone master hands out every free core, so there is no default to assume.
  if (master.mode === "standalone" && (size.numExecutors === undefined || size.executorCores === undefined)) {
    throw new RangeError(
      "The parallelism of a standalone cluster depends on its cores. " +
        "Give the total executor cores, or the number of executors and the cores of each.",
    );
  }
  const { numExecutors = DEFAULT_EXECUTORS, executorCores: each = 1 } = size;
  return {
    cores: numExecutors * each,
    reason: `${count(numExecutors, "executor")} × ${count(each, "core")}`,
  };
}

/** Spark's default parallelism once all executors have registered, and the rule that gives it. */
export function clusterParallelism(
  master: Master,
  size: ClusterSize = {},
): { parallelism: number; reason: string } {
  if (master.mode === "local")
    return { parallelism: master.cores, reason: count(master.cores, "local core") };
  const { cores, reason } = executorCores(master, size);
  return {
    parallelism: Math.max(MIN_CLUSTER_PARALLELISM, cores),
    reason: `max(${MIN_CLUSTER_PARALLELISM}, ${reason})`,
  };
}
