import { explainSplitSize, getNewApiSplits, getOldApiSplits } from "@rdd-ts/input-format";
import { SYNC_INTERVAL } from "@rdd-ts/input-format/internal";
import { defaultMinPartitions } from "../parallelism/min-partitions.js";
import { adviseOnSplits } from "./advice.js";
import type { SplitsFlags } from "./flags.js";
import { localParallelism, type PlannedFile, type SplitPlan } from "./split-plan.js";

export type Explanation = SplitPlan & { readonly advice: readonly string[] };

export function explain(
  given: readonly PlannedFile[],
  format: SplitPlan["format"],
  api: "old" | "new",
  flags: SplitsFlags,
): Explanation {
  const { maxSize, minPartitions = defaultMinPartitions(localParallelism()) } = flags;
  // A sequence file is compressed inside, whatever its name, and is cut no finer than its sync marks.
  const files = format === "sequence" ? given.map((file) => ({ ...file, splittable: true })) : given;
  const minSize = format === "sequence" ? SYNC_INTERVAL : flags.minSize;
  const rule = api === "old" ? { api, minSize, numSplits: minPartitions } : { api, minSize, maxSize };
  const splits = rule.api === "old" ? getOldApiSplits(files, rule) : getNewApiSplits(files, rule);
  const working = explainSplitSize(files, rule);
  const plan = {
    format,
    api,
    ...(api === "old" ? { minPartitions } : { maxSize }),
    ...working,
    files: working.files.map((file, i) => ({
      ...file,
      blockLocations: files[i].blockLocations,
      partitionValues: files[i].partitionValues,
    })),
    splits: splits.filter(({ length }) => length > 0),
  };
  return { ...plan, advice: adviseOnSplits(plan, flags) };
}
