import { checkInteger } from "../validate.js";

/**
 * Packs whole files into partitions, in order, as Spark's `wholeTextFiles` does: a partition is
 * closed once it holds `ceil(total / minPartitions)` bytes. So there may be fewer than `minPartitions`.
 */
export function packFiles<F extends { length: number }>(files: readonly F[], minPartitions: number): F[][] {
  checkInteger("minPartitions", minPartitions, 0);
  const total = files.reduce((sum, file) => sum + file.length, 0);
  return packFilesBySize(files, Math.ceil(total / (minPartitions || 1)) || Infinity);
}

/** Packs whole files in order, and closes a partition once it holds `target` bytes. */
export function packFilesBySize<F extends { length: number }>(files: readonly F[], target: number): F[][] {
  const packs: F[][] = [];
  let size = Infinity;
  for (const file of files) {
    if (size >= target) {
      packs.push([]);
      size = 0;
    }
    packs[packs.length - 1].push(file);
    size += file.length;
  }
  return packs;
}
