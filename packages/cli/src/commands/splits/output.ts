import { byteSize, counted, grouped } from "../../ui/format.js";
import { printable } from "../../ui/printable.js";
import { largest } from "../../ui/statistics.js";
import { bar, type Column, facts, paint, table } from "../../ui/terminal/drawing.js";
import { adviceLines } from "../../ui/terminal/output.js";
import { arithmeticOf } from "./arithmetic.js";
import type { Explanation } from "./explain.js";
import type { SplitsFlags } from "./flags.js";
import { hostsColumn } from "./hosts.js";
import type { SplitPlan } from "./split-plan.js";

const FIRST_ROWS = 30;
const LAST_ROWS = 5;

/** A row for each partition, or for the first and last of many. */
export function partitionTable(count: number, all: boolean | undefined, columns: Column<number>[]): string[] {
  if (count === 0) return [];
  const hidden = all ? 0 : count - FIRST_ROWS - LAST_ROWS;
  const shown = [...Array(count).keys()].filter(
    (i) => hidden < 2 || i < FIRST_ROWS || i >= FIRST_ROWS + hidden,
  );
  const lines = table(shown, [{ title: "partition", cell: String }, ...columns]);
  if (hidden < 2) return lines;
  return lines.toSpliced(1 + FIRST_ROWS, 0, paint("dim", `  … ${grouped(hidden)} more; --all lists them`));
}

function splitTable({ splits, files }: SplitPlan, all: boolean | undefined): string[] {
  const longest = largest(splits.map(({ length }) => length));
  const size: Column<number> = { title: "size", cell: (i) => byteSize(splits[i].length) };
  const path: Column<number> = { title: "file", cell: (i) => printable(splits[i].path), left: true };
  return partitionTable(splits.length, all, [
    { title: "start", cell: (i) => grouped(splits[i].start) },
    { title: "length", cell: (i) => grouped(splits[i].length) },
    ...(longest < 1024 ? [] : [size]),
    { title: "", cell: (i) => bar(splits[i].length, longest), left: true, style: "cyan" },
    ...hostsColumn(splits),
    ...(files.length > 1 ? [path] : []),
  ]);
}

export function present(explanation: Explanation, flags: SplitsFlags): string[][] {
  const { format, api, splits, minPartitions = 0, advice } = explanation;
  const source =
    api === "old"
      ? `${format}File (Hadoop's old API), asked for ${grouped(minPartitions)}`
      : "newAPIHadoopFile (Hadoop's new API)";
  return [
    [`${paint("bold", counted(splits.length, "partition"))} from ${source}`],
    facts(arithmeticOf(explanation, flags)),
    splitTable(explanation, flags.all),
    adviceLines(advice),
  ];
}
