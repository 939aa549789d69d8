import type { FileSplit, LocatedSource, SplitSizeWorking } from "@rdd-ts/input-format";
import { clusterParallelism, parseMaster } from "@rdd-ts/scheduler";

export interface PlannedFile extends LocatedSource {
  readonly partitionValues?: Readonly<Record<string, string | null>>;
}

/** The partitions that one API makes of some files, and why. */
export interface SplitPlan extends SplitSizeWorking {
  readonly format: "text" | "sequence";
  readonly api: "old" | "new";
  readonly minPartitions?: number;
  readonly maxSize?: number;
  readonly files: (SplitSizeWorking["files"][number] & PlannedFile)[];
  /** One per partition: the empty split of an empty file is left out, as Spark leaves it out. */
  readonly splits: readonly FileSplit[];
}

/** The default parallelism of a context on this machine. */
export function localParallelism(): number {
  return clusterParallelism(parseMaster("local[*]")).parallelism;
}
