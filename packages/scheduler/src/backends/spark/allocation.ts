// How many executors an application starts with, by Spark's rules.
import type { ClusterSize } from "../parallelism.js";
import type { SparkConf } from "./options.js";
import { countIn } from "./properties.js";

export function hasDynamicAllocation(conf: SparkConf): boolean {
  return conf["spark.dynamicAllocation.enabled"]?.trim().toLowerCase() === "true";
}

/** The executors that these properties ask for at the start. */
export function initialSize(conf: SparkConf): ClusterSize {
  const instances = countIn(conf, "spark.executor.instances", 0);
  const executorCores = countIn(conf, "spark.executor.cores");
  const most = countIn(conf, "spark.cores.max");
  if (!hasDynamicAllocation(conf))
    return { numExecutors: instances, executorCores, totalExecutorCores: most };
  const numExecutors = Math.max(
    instances ?? 0,
    countIn(conf, "spark.dynamicAllocation.minExecutors", 0) ?? 0,
    countIn(conf, "spark.dynamicAllocation.initialExecutors", 0) ?? 0,
  );
  if (numExecutors === 0) return { numExecutors, executorCores, totalExecutorCores: 0 };
  // Unless told its cores, a standalone executor takes all of its worker's.
  const cores = executorCores === undefined ? Number.POSITIVE_INFINITY : numExecutors * executorCores;
  return { numExecutors, executorCores, totalExecutorCores: most && Math.min(most, cores) };
}
