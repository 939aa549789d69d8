/** The arithmetic behind the splits, step by step. */
import { byteSize, counted, grouped } from "../../ui/format.js";
import { printable } from "../../ui/printable.js";
import type { SplitsFlags } from "./flags.js";
import type { SplitPlan } from "./split-plan.js";

type Step = [name: string, text: string];
type File = SplitPlan["files"][number];

const BOUNDS = { goalSize: "goal size", maxSize: "max size", blockSize: "block size", minSize: "min size" };

function exactly(n: number): string {
  return counted(n, "byte") + (n < 1024 ? "" : ` (${byteSize(n)})`);
}

function splitSize({ api, goalSize, maxSize, minSize }: SplitPlan, file: File, flags: SplitsFlags): Step[] {
  const cap = goalSize ?? maxSize;
  const origin = flags.blockSize ? "" : flags.size ? ", as on HDFS" : ", as for local files";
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

export function arithmeticOf(plan: SplitPlan, flags: SplitsFlags): Step[] {
  const { files, totalSize, goalSize, minPartitions } = plan;
  const steps: Step[] = [["total", `${exactly(totalSize)} in ${counted(files.length, "file")}`]];
  if (goalSize !== undefined) {
    steps.push([
      "goal size",
      `${exactly(goalSize)} = floor(${grouped(totalSize)} / ${grouped(minPartitions || 1)})`,
    ]);
  }
  const filled = files.filter(({ length }) => length > 0);
  const splittable = filled.filter((file) => file.splittable).sort((a, b) => b.length - a.length);
  const [longest] = splittable;
  if (longest) steps.push(...splitSize(plan, longest, flags), ...slopRule(plan, longest));
  const [compressed, empty] = [filled.length - splittable.length, files.length - filled.length];
  if (compressed > 0)
    steps.push(["compressed", `${counted(compressed, "file")}: unsplittable, so one split each`]);
  if (empty > 0) steps.push(["empty", `${counted(empty, "file")}: no partition`]);
  return steps;
}
