import type { BlockLocation } from "../fs/block-location.js";
import { getNewApiSplitHosts, getOldApiSplitHosts, type SplitHosts } from "./split-hosts.js";
import {
  explainSplitSize,
  type NewApiOptions,
  type OldApiOptions,
  type SplitRule,
  type SplitSource,
} from "./split-size.js";

/** A file to cut, which may say where its bytes are. */
export interface LocatedSource extends SplitSource {
  /** All its blocks, in order. With them, its splits have `hosts` and `cachedHosts`. */
  blockLocations?: readonly BlockLocation[];
}

/** A range of a file's bytes, read by one task. It has hosts if its file has `blockLocations`. */
export interface FileSplit extends Partial<SplitHosts> {
  path: string;
  start: number;
  length: number;
}

/** Hadoop lets the last split run 10% over rather than leave a sliver. */
const SPLIT_SLOP = 1.1;
const MAX_SPLITS = 1_000_000;

/**
 * The splits of Hadoop's old API, as `textFile` gets them. An empty file gives one empty split.
 * @throws RangeError if cutting would add more than a million splits.
 */
export function getOldApiSplits(files: readonly LocatedSource[], options: OldApiOptions): FileSplit[] {
  return cut(files, { ...options, api: "old" }, "ask for fewer or raise the block size");
}

/**
 * The splits of Hadoop's new API. An empty file gives one empty split.
 * @throws RangeError if cutting would add more than a million splits.
 */
export function getNewApiSplits(files: readonly LocatedSource[], options: NewApiOptions = {}): FileSplit[] {
  return cut(files, { ...options, api: "new" }, "raise maxSize or the block size");
}

function cut(sources: readonly LocatedSource[], rule: SplitRule, remedy: string): FileSplit[] {
  const { files } = explainSplitSize(sources, rule);
  const cuts = files.reduce((sum, file) => sum + (file.length && countCuts(file.length, file.splitSize)), 0);
  checkCuts(cuts, files.length, remedy);
  const splits: FileSplit[] = [];
  for (const [i, { length, splitSize }] of files.entries()) {
    let start = 0;
    for (; (length - start) / splitSize > SPLIT_SLOP; start += splitSize) {
      splits.push(splitOf(sources[i], start, splitSize, rule));
    }
    splits.push(splitOf(sources[i], start, length - start, rule));
  }
  return splits;
}

function splitOf(file: LocatedSource, start: number, length: number, { api }: SplitRule): FileSplit {
  const { path, blockLocations: blocks } = file;
  if (!blocks) return { path, start, length };
  if (length === 0) return { path, start, length, hosts: [], cachedHosts: [] };
  try {
    const hosts =
      api === "old" ? getOldApiSplitHosts(blocks, start, length) : getNewApiSplitHosts(blocks, start);
    return { path, start, length, ...hosts };
  } catch (error) {
    throw new RangeError(`bad blockLocations of ${path}: ${(error as Error).message}`, { cause: error });
  }
}

export function checkCuts(cuts: number, files: number, remedy: string): void {
  if (cuts <= MAX_SPLITS) return;
  throw new RangeError(
    `the input would have ${cuts + files} splits, over the limit of ${MAX_SPLITS}; ${remedy}`,
  );
}

function countCuts(length: number, splitSize: number): number {
  return Math.max(0, Math.ceil(length / splitSize - SPLIT_SLOP));
}
