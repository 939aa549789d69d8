import { availableParallelism } from "node:os";
import {
  explainSplitSize,
  type FileSplit,
  getNewApiSplits,
  getOldApiSplits,
  type SplitSizeWorking,
  type SplitSource,
} from "@rdd-ts/input-format";
import { defaultMinPartitions } from "../parallelism/min-partitions.js";
import { adviseOnSplits } from "./advice.js";
import type { SplitsFlags } from "./command.js";

/** The partitions that one API makes of some files, and why. */
export interface Working extends SplitSizeWorking {
  readonly api: "old" | "new";
  readonly minPartitions?: number;
  readonly maxSize?: number;
  /** One per partition: the empty split of an empty file is left out, as Spark leaves it out. */
  readonly splits: readonly FileSplit[];
}

export type Explanation = Working & { readonly advice: readonly string[] };

export function explain(files: readonly SplitSource[], api: "old" | "new", flags: SplitsFlags): Explanation {
  const { minSize, maxSize, minPartitions = defaultMinPartitions(availableParallelism()) } = flags;
  const rule = api === "old" ? { api, minSize, numSplits: minPartitions } : { api, minSize, maxSize };
  const splits = rule.api === "old" ? getOldApiSplits(files, rule) : getNewApiSplits(files, rule);
  const working = {
    api,
    ...(api === "old" ? { minPartitions } : { maxSize }),
    ...explainSplitSize(files, rule),
    splits: splits.filter(({ length }) => length > 0),
  };
  return { ...working, advice: adviseOnSplits(working, flags) };
}
