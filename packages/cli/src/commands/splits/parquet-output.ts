import { OPEN_COST_BYTES } from "@rdd-ts/input-format/internal";
import { byteSize, counted, grouped } from "../../ui/format.js";
import { printable } from "../../ui/printable.js";
import { largest } from "../../ui/statistics.js";
import { bar, type Column, facts, paint } from "../../ui/terminal/drawing.js";
import { adviceLines } from "../../ui/terminal/output.js";
import { exactly, folderSteps, type Step } from "./arithmetic.js";
import type { SplitsFlags } from "./flags.js";
import { hostsColumn } from "./hosts.js";
import { partitionTable } from "./output.js";
import type { ParquetPlan } from "./parquet-plan.js";

const HOSTS: Step = [
  "hosts",
  "the three with the most bytes; a split counts for those of the block that holds most of it",
];

function stepsOf({
  files,
  totalSize,
  minPartitions,
  blockSize,
  splitSize,
  rows,
  rowGroups = 0,
  partitions,
}: ParquetPlan): Step[] {
  const openCost = grouped(OPEN_COST_BYTES);
  const goalSize = Math.floor((totalSize + files.length * OPEN_COST_BYTES) / (minPartitions || 1));
  const content =
    rows === undefined ? "" : `, with ${counted(rows, "row")} in ${counted(rowGroups, "row group")}`;
  return [
    ["total", `${exactly(totalSize)} in ${counted(files.length, "file")}${content}`],
    ...folderSteps(files),
    ["open cost", `${exactly(OPEN_COST_BYTES)}, which each file is taken to add`],
    [
      "goal size",
      `${exactly(goalSize)} = floor((${grouped(totalSize)} + ${grouped(files.length)} × ${openCost}) / ${grouped(minPartitions || 1)})`,
    ],
    ["split size", exactly(splitSize)],
    [
      "",
      `= min(block size, max(open cost, goal size)) = min(${grouped(blockSize)}, max(${openCost}, ${grouped(goalSize)}))`,
    ],
    ["packing", "splits, the largest first, fill a partition up to the split size, each with its open cost"],
    ["row groups", "each belongs to the split that holds its middle byte"],
    ...(partitions.some(({ hosts }) => hosts) ? [HOSTS] : []),
  ];
}

function tableOf({ partitions, files, rows }: ParquetPlan, all: boolean | undefined): string[] {
  const weights = partitions.map((each) => each.rows ?? each.length);
  const heaviest = largest(weights);
  const content: Column<number>[] = [
    { title: "row groups", cell: (i) => grouped(partitions[i].rowGroups ?? 0) },
    { title: "rows", cell: (i) => grouped(weights[i]) },
  ];
  function filesIn(i: number): string {
    const [{ path }, ...others] = partitions[i].splits;
    return printable(path) + (others.length > 0 ? ` and ${grouped(others.length)} more` : "");
  }
  return partitionTable(partitions.length, all, [
    { title: "size", cell: (i) => byteSize(partitions[i].length) },
    ...(rows === undefined ? [] : content),
    { title: "", cell: (i) => bar(weights[i], heaviest || 1), left: true, style: "cyan" },
    ...hostsColumn(partitions),
    ...(files.length > 1 ? [{ title: "files", cell: filesIn, left: true }] : []),
  ]);
}

export function presentParquet(plan: ParquetPlan, flags: SplitsFlags): string[][] {
  const count = paint("bold", counted(plan.partitions.length, "partition"));
  return [
    [`${count} from parquetFile (Spark SQL's rule), asked for ${grouped(plan.minPartitions)}`],
    facts(stepsOf(plan)),
    tableOf(plan, flags.all),
    adviceLines(plan.advice),
  ];
}
