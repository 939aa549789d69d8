import { checkInteger } from "../validate.js";

const HDFS_BLOCK_SIZE = 128 * 1024 * 1024;

/** What the split math needs to know of a file. */
export interface SplitSource {
  path: string;
  length: number;
  /** @defaultValue 128 MiB */
  blockSize?: number;
  /** @defaultValue true */
  splittable?: boolean;
}

/** Settings of `org.apache.hadoop.mapred.FileInputFormat`, which `textFile` uses. */
export interface OldApiOptions {
  /** The number of splits asked for; 0 counts as 1. */
  numSplits: number;
  /** @defaultValue 1 */
  minSize?: number;
}

/** Settings of `org.apache.hadoop.mapreduce.lib.input.FileInputFormat`. */
export interface NewApiOptions {
  /** @defaultValue 1 */
  minSize?: number;
  /** @defaultValue no limit */
  maxSize?: number;
}

/** Either API with its settings. */
export type SplitRule = ({ api: "old" } & OldApiOptions) | ({ api: "new" } & NewApiOptions);

/** How the split size of each file came about. */
export interface SplitSizeWorking {
  /** The bytes of all files. */
  totalSize: number;
  /** `floor(totalSize / numSplits)`; only the old API has one. */
  goalSize?: number;
  /** The lower bound in force, which is at least 1. */
  minSize: number;
  /** One entry per file, in order. */
  files: (Required<SplitSource> & {
    splitSize: number;
    decidedBy: "goalSize" | "maxSize" | "blockSize" | "minSize" | "unsplittable";
  })[];
}

type SizedFile = SplitSizeWorking["files"][number];

/** Works out each file's split size, `max(minSize, min(goalSize or maxSize, blockSize))`, and what decided it. */
export function explainSplitSize(files: readonly SplitSource[], rule: SplitRule): SplitSizeWorking {
  checkInteger("minSize", rule.minSize, 0);
  const totalSize = files.reduce((sum, file) => sum + file.length, 0);
  const minSize = Math.max(1, rule.minSize ?? 1);
  const cap = upperBound(rule, totalSize);

  const sized = files.map((source): SizedFile => {
    const { path, length, blockSize = HDFS_BLOCK_SIZE, splittable = true } = source;
    checkInteger(`the length of ${path}`, length ?? null, 0);
    checkInteger(`the blockSize of ${path}`, blockSize, 1);
    const sizedBy = (decidedBy: SizedFile["decidedBy"], splitSize: number): SizedFile => ({
      path,
      length,
      blockSize,
      splittable,
      splitSize,
      decidedBy,
    });
    if (!splittable) return sizedBy("unsplittable", length);
    if (minSize > Math.min(cap, blockSize)) return sizedBy("minSize", minSize);
    if (blockSize < cap) return sizedBy("blockSize", blockSize);
    return sizedBy(rule.api === "old" ? "goalSize" : "maxSize", cap);
  });
  return { totalSize, ...(rule.api === "old" && { goalSize: cap }), minSize, files: sized };
}

function upperBound(rule: SplitRule, totalSize: number): number {
  if (rule.api === "new") {
    checkInteger("maxSize", rule.maxSize, 0);
    return rule.maxSize ?? Infinity;
  }
  checkInteger("numSplits", rule.numSplits, 0);
  return Math.floor(totalSize / (rule.numSplits || 1));
}
