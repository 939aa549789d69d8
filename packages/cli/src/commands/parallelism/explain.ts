import {
  clusterParallelism,
  countIn,
  hasDynamicAllocation,
  initialSize,
  installedSparkDefaults,
  type Master,
} from "@rdd-ts/scheduler/internal";
import { propertiesOf } from "../flags.js";
import type { ParallelismFlags } from "./flags.js";

export interface Explanation {
  readonly parallelism: number;
  readonly reason: string;
  readonly advice: string[];
}

const FIXED = "spark.default.parallelism";
const BEARS_ON_IT =
  /^spark\.(default\.parallelism|executor\.(instances|cores)|cores\.max|dynamicAllocation\.(enabled|(min|initial)Executors))$/;

function ignoredFlags(mode: Master["mode"], flags: ParallelismFlags): string[] {
  if (mode === "local" && (flags.numExecutors ?? flags.executorCores ?? flags.totalExecutorCores))
    return ["A local master ignores the executor flags. Write its cores as local[n]."];
  if (mode === "yarn" && flags.totalExecutorCores)
    return ["YARN ignores --total-executor-cores. Use --num-executors and --executor-cores."];
  return [];
}

/** The default parallelism that `rdd run` would start with here, given the same flags. */
export function explain(cluster: Master, flags: ParallelismFlags): Explanation {
  const { mode } = cluster;
  const given = Object.fromEntries(
    Object.entries(propertiesOf(flags)).map(([key, value]) => [key, String(value)]),
  );
  const installed = Object.entries(mode === "local" ? {} : installedSparkDefaults()).filter(
    ([key]) => BEARS_ON_IT.test(key) && !(key in given),
  );
  const conf = { ...Object.fromEntries(installed), ...given };
  const advice = ignoredFlags(mode, flags);
  if (installed.length > 0)
    advice.push(`This machine's Spark sets ${installed.map((pair) => pair.join("=")).join(", ")}.`);
  const fixed = countIn(conf, FIXED);
  if (fixed !== undefined) return { parallelism: fixed, reason: `${FIXED} is set`, advice };
  if (mode !== "local" && hasDynamicAllocation(conf))
    advice.push(`With dynamic allocation it changes as executors come and go. Set ${FIXED} to fix it.`);
  const size = initialSize(conf);
  const { totalExecutorCores } = mode === "standalone" ? size : flags;
  return { ...clusterParallelism(cluster, { ...size, totalExecutorCores }), advice };
}
