// Spark SQL's way to divide files: it cuts them all at one size, and packs the pieces, largest first, into partitions.
import { checkInteger } from "../validate.js";
import { checkCuts, type FileSplit } from "./get-splits.js";
import type { SplitSource } from "./split-size.js";

/** The default of `spark.sql.files.maxPartitionBytes`. */
export const MAX_PARTITION_BYTES = 128 * 2 ** 20;
/** The default of `spark.sql.files.openCostInBytes`: opening a file is taken to cost as much as reading this. */
export const OPEN_COST_BYTES = 4 * 2 ** 20;

export interface FilePartitionOptions {
  /** `spark.sql.files.minPartitionNum`, which is only a hint; 0 counts as 1. */
  readonly minPartitions: number;
  /** @defaultValue 128 MiB */
  readonly maxPartitionBytes?: number;
  /** @defaultValue 4 MiB */
  readonly openCost?: number;
}

/** The size of a split, and of a partition. */
export function maxSplitBytes(files: readonly SplitSource[], options: FilePartitionOptions): number {
  const { minPartitions, maxPartitionBytes = MAX_PARTITION_BYTES, openCost = OPEN_COST_BYTES } = options;
  checkInteger("minPartitions", minPartitions, 0);
  checkInteger("blockSize", maxPartitionBytes, 1);
  const total = files.reduce((sum, { length }) => sum + length + openCost, 0);
  return Math.min(maxPartitionBytes, Math.max(1, openCost, Math.floor(total / (minPartitions || 1))));
}

/**
 * The splits of each partition. An empty file, which Spark passes over, gets an empty split, so that it can be refused.
 * @throws RangeError if cutting would add more than a million splits.
 */
export function getFilePartitions(
  files: readonly SplitSource[],
  options: FilePartitionOptions,
): FileSplit[][] {
  const size = maxSplitBytes(files, options);
  const countOf = ({ length }: SplitSource): number => Math.max(1, Math.ceil(length / size));
  checkCuts(
    files.reduce((sum, file) => sum + countOf(file) - 1, 0),
    files.length,
    "raise the block size",
  );
  const splits = files.flatMap((file) =>
    Array.from({ length: countOf(file) }, (_, i) => ({
      path: file.path,
      start: i * size,
      length: Math.min(size, file.length - i * size),
    })),
  );

  const partitions: FileSplit[][] = [];
  let filled = Infinity;
  for (const split of splits.sort((a, b) => b.length - a.length)) {
    if (filled + split.length > size) {
      partitions.push([]);
      filled = 0;
    }
    partitions[partitions.length - 1].push(split);
    filled += split.length + (options.openCost ?? OPEN_COST_BYTES);
  }
  return partitions;
}
