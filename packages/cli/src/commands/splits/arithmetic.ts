/** The arithmetic behind the splits, step by step. */
import { CODECS, codecOf } from "@rdd-ts/input-format/internal";
import { byteSize, counted, grouped } from "../../ui/format.js";
import { printable } from "../../ui/printable.js";
import type { SplitsFlags } from "./flags.js";
import type { PlannedFile, SplitPlan } from "./split-plan.js";

export type Step = [name: string, text: string];
type File = SplitPlan["files"][number];

const BOUNDS = { goalSize: "goal size", maxSize: "max size", blockSize: "block size", minSize: "min size" };

export function exactly(n: number): string {
  return counted(n, "byte") + (n < 1024 ? "" : ` (${byteSize(n)})`);
}

const HOSTS = {
  old: "those of a split's block; across blocks, those with the most bytes, rack by rack",
  new: "those of the block in which a split starts",
};
/** Of this many block sizes, the arithmetic is shown. */
const MAX_BLOCK_SIZES = 4;

function originOfBlockSize({ path, blockLocations }: File, flags: SplitsFlags): string {
  if (flags.blockSize) return "";
  if (flags.size) return ", as on HDFS";
  if (blockLocations) return ", the file's own";
  return /^\w{2,}:\//.test(path) ? "" : ", as for local files";
}

/** Each file is cut by its own block size. `files` come longest first. */
function splitSizes(plan: SplitPlan, files: readonly File[], flags: SplitsFlags): Step[] {
  const bySize = new Map<number, { longest: File; count: number }>();
  for (const file of files) {
    const { longest = file, count = 0 } = bySize.get(file.blockSize) ?? {};
    bySize.set(file.blockSize, { longest, count: count + 1 });
  }
  if (bySize.size === 1) return splitSize(plan, files[0], originOfBlockSize(files[0], flags));
  const steps = [...bySize.values()]
    .slice(0, MAX_BLOCK_SIZES)
    .flatMap(({ longest, count }) =>
      splitSize(
        plan,
        longest,
        `, of ${printable(longest.path)}${count > 1 ? ` and ${grouped(count - 1)} more` : ""}`,
      ),
    );
  const others = bySize.size - MAX_BLOCK_SIZES;
  return others > 0
    ? [...steps, ["", `… and ${counted(others, "other block size")}; --json has each file's`]]
    : steps;
}

function splitSize({ api, goalSize, maxSize, minSize }: SplitPlan, file: File, origin: string): Step[] {
  const cap = goalSize ?? maxSize;
  const numbers = `max(${grouped(minSize)}, min(${cap === undefined ? "∞" : grouped(cap)}, ${grouped(file.blockSize)}))`;
  return [
    ["block size", exactly(file.blockSize) + origin],
    [
      "split size",
      `${exactly(file.splitSize)}, decided by the ${BOUNDS[file.decidedBy as keyof typeof BOUNDS]}`,
    ],
    ["", `= max(min size, min(${api === "old" ? "goal" : "max"} size, block size)) = ${numbers}`],
  ];
}

/** Just enough digits to tell on which side of 1.1 the ratio lies. */
function ratio(rest: number, size: number): string {
  const value = rest / size;
  const digits = [2, 4, 8].find((n) => Number(value.toFixed(n)) !== 1.1) ?? 1;
  return `${grouped(rest)} / ${grouped(size)} = ${value.toFixed(digits)}`;
}

function slopRule({ files, splits }: SplitPlan, file: File): Step[] {
  const last = splits.findLast(({ path }) => path === file.path) as SplitPlan["splits"][number];
  const cuts = last.start / file.splitSize;
  const where = files.length > 1 ? `, as in ${printable(file.path)}:` : ":";
  const lastCut: Step = [
    "",
    `${ratio(last.length + file.splitSize, file.splitSize)}, so cut number ${grouped(cuts)} is made`,
  ];
  return [
    ["1.1 rule", `a split is cut off while bytes left / split size > 1.1${where}`],
    ...(cuts > 0 ? [lastCut] : []),
    [
      "",
      `${ratio(last.length, file.splitSize)}, so the ${cuts > 0 ? "rest is the last" : "file is one"} split`,
    ],
  ];
}

export function folderSteps(files: readonly PlannedFile[]): Step[] {
  const values = files.map(({ partitionValues }) => partitionValues).filter((each) => each !== undefined);
  if (values.length === 0) return [];
  const count = new Set(values.map((each) => JSON.stringify(each))).size;
  return [
    ["folders", `${counted(count, "partition folder")}, by ${printable(Object.keys(values[0]).join(", "))}`],
  ];
}

export function arithmeticOf(plan: SplitPlan, flags: SplitsFlags): Step[] {
  const { files, totalSize, goalSize, minPartitions } = plan;
  const steps: Step[] = [["total", `${exactly(totalSize)} in ${counted(files.length, "file")}`]];
  steps.push(...folderSteps(files));
  if (goalSize !== undefined) {
    steps.push([
      "goal size",
      `${exactly(goalSize)} = floor(${grouped(totalSize)} / ${grouped(minPartitions || 1)})`,
    ]);
  }
  const filled = files.filter(({ length }) => length > 0);
  const splittable = filled.filter((file) => file.splittable).sort((a, b) => b.length - a.length);
  const [longest] = splittable;
  if (longest) steps.push(...splitSizes(plan, splittable, flags), ...slopRule(plan, longest));
  const [compressed, empty] = [filled.length - splittable.length, files.length - filled.length];
  const bzipped = splittable.filter(({ path }) => codecOf(path) === CODECS.bzip2).length;
  if (plan.format === "sequence")
    steps.push(["sync marks", "a split reads from its first mark to the first one past its end"]);
  else if (bzipped > 0)
    steps.push([
      "bzip2",
      `${counted(bzipped, "file")}: cut by stored bytes, and a split reads the blocks that start in it`,
    ]);
  if (compressed > 0)
    steps.push(["compressed", `${counted(compressed, "file")}: unsplittable, so one split each`]);
  if (empty > 0) steps.push(["empty", `${counted(empty, "file")}: no partition`]);
  if (files.some((file) => file.blockLocations)) steps.push(["hosts", HOSTS[plan.api]]);
  return steps;
}
