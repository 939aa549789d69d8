import { codecOf, NAMED_CODECS, unsupportedExtension } from "@rdd-ts/input-format/internal";
import { byteSize, counted } from "../../ui/format.js";
import { median } from "../../ui/statistics.js";
import type { SplitsFlags } from "./flags.js";
import type { SplitPlan } from "./split-plan.js";

const MIB = 2 ** 20;
const LARGE_UNSPLITTABLE = 32 * MIB;
/** Below this, starting a task is a large part of its cost. */
const TINY = MIB;
const MANY = 100;

function ignoredFlags(_: SplitPlan, { api, maxSize, minPartitions }: SplitsFlags): string | undefined {
  if (api === "old" && maxSize !== undefined)
    return "The old API ignores --max-size. Lower --block-size, or use --api new.";
  if (api === "new" && minPartitions !== undefined)
    return "The new API ignores --min-partitions. Ask for more partitions with --max-size.";
  return undefined;
}

function unreadFiles({ files }: SplitPlan): string | undefined {
  const file = files.find(({ path }) => unsupportedExtension(path));
  return file && `rdd-ts cannot read the compression of ${file.path}. Unpack it, or use gzip, zstd or bzip2.`;
}

function largeUnsplittable({ files, splits, minPartitions = 1 }: SplitPlan): string | undefined {
  const [file] = files.filter(({ path }) => !codecOf(path).splittable).sort((a, b) => b.length - a.length);
  if (!file?.length) return undefined;
  const isLarge = file.length >= LARGE_UNSPLITTABLE || file.length > file.blockSize;
  if (!isLarge && splits.length >= minPartitions) return undefined;
  const codec = NAMED_CODECS.find(([, each]) => each === codecOf(file.path))?.[0];
  return (
    `${codec} cannot be split, so one task reads all ${byteSize(file.length)} of ${file.path}. ` +
    `Store it unpacked or as several ${codec} files, or call repartition(n) after reading it.`
  );
}

function splitsOverBlocks({ files }: SplitPlan): string | undefined {
  for (const { path, splittable, splitSize, blockLocations: [first, second] = [] } of files) {
    if (!splittable || !second || splitSize <= first.length) continue;
    return (
      `The splits of ${path} are larger than its blocks of ${byteSize(first.length)}, so a task may have to fetch ` +
      "some of its bytes from other hosts. Leave the split size at the block size, or store the file in larger blocks."
    );
  }
  return undefined;
}

function tinySplits({ files, splits }: SplitPlan): string | undefined {
  const typical = median(splits.map(({ length }) => length));
  if (splits.length < MANY || typical >= TINY) return undefined;
  const cost = `${counted(splits.length, "task")} will each read about ${byteSize(typical)}.`;
  return splits.length < 2 * files.length
    ? `${cost} A split never spans files: call coalesce(n) after reading, use wholeTextFiles, or merge the tiny files.`
    : `${cost} Fewer, larger splits would spend less time on starting tasks.`;
}

function remainder({ files, splits, minPartitions = 0, totalSize }: SplitPlan): string | undefined {
  const isRounding = files.length === 1 && files[0].decidedBy === "goalSize";
  if (!isRounding || minPartitions < 1 || splits.length <= minPartitions) return undefined;
  return (
    `minPartitions is a hint, not a count: the goal size was rounded down, so ${counted(minPartitions, "split")} ` +
    `leave ${counted(totalSize - minPartitions * files[0].splitSize, "byte")} over. ` +
    `For exactly ${minPartitions}, call coalesce(${minPartitions}).`
  );
}

export function adviseOnSplits(plan: SplitPlan, flags: SplitsFlags): string[] {
  const byName = plan.format === "text" ? [unreadFiles, largeUnsplittable] : [];
  return [ignoredFlags, ...byName, splitsOverBlocks, tinySplits, remainder].flatMap(
    (rule) => rule(plan, flags) ?? [],
  );
}
