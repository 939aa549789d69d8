import type { FileSplit, SplitSizeWorking } from "@rdd-ts/input-format";

/** The partitions that one API makes of some files, and why. */
export interface SplitPlan extends SplitSizeWorking {
  readonly api: "old" | "new";
  readonly minPartitions?: number;
  readonly maxSize?: number;
  /** One per partition: the empty split of an empty file is left out, as Spark leaves it out. */
  readonly splits: readonly FileSplit[];
}
