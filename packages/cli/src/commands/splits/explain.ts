import { explainSplitSize, getNewApiSplits, getOldApiSplits, type SplitSource } from "@rdd-ts/input-format";
import { clusterParallelism, parseMaster } from "@rdd-ts/scheduler";
import { defaultMinPartitions } from "../parallelism/min-partitions.js";
import { adviseOnSplits } from "./advice.js";
import type { SplitsFlags } from "./flags.js";
import type { SplitPlan } from "./split-plan.js";

export type Explanation = SplitPlan & { readonly advice: readonly string[] };

export function explain(files: readonly SplitSource[], api: "old" | "new", flags: SplitsFlags): Explanation {
  const { parallelism } = clusterParallelism(parseMaster("local[*]"));
  const { minSize, maxSize, minPartitions = defaultMinPartitions(parallelism) } = flags;
  const rule = api === "old" ? { api, minSize, numSplits: minPartitions } : { api, minSize, maxSize };
  const splits = rule.api === "old" ? getOldApiSplits(files, rule) : getNewApiSplits(files, rule);
  const plan = {
    api,
    ...(api === "old" ? { minPartitions } : { maxSize }),
    ...explainSplitSize(files, rule),
    splits: splits.filter(({ length }) => length > 0),
  };
  return { ...plan, advice: adviseOnSplits(plan, flags) };
}
