import { byteSize, counted, grouped } from "../../ui/format.js";
import { printable } from "../../ui/printable.js";
import { largest } from "../../ui/statistics.js";
import { bar, type Column, facts, paint, table } from "../../ui/terminal/drawing.js";
import { adviceLines } from "../../ui/terminal/output.js";
import { arithmeticOf } from "./arithmetic.js";
import type { Explanation } from "./explain.js";
import type { SplitsFlags } from "./flags.js";
import type { SplitPlan } from "./split-plan.js";

const FIRST_ROWS = 30;
const LAST_ROWS = 5;

function splitTable({ splits, files }: SplitPlan, all: boolean | undefined): string[] {
  if (splits.length === 0) return [];
  const hidden = all ? 0 : splits.length - FIRST_ROWS - LAST_ROWS;
  const shown = [...splits.keys()].filter((i) => hidden < 2 || i < FIRST_ROWS || i >= FIRST_ROWS + hidden);
  const longest = largest(splits.map(({ length }) => length));
  const size: Column<number> = { title: "size", cell: (i) => byteSize(splits[i].length) };
  const path: Column<number> = { title: "file", cell: (i) => printable(splits[i].path), left: true };
  const lines = table(shown, [
    { title: "partition", cell: String },
    { title: "start", cell: (i) => grouped(splits[i].start) },
    { title: "length", cell: (i) => grouped(splits[i].length) },
    ...(longest < 1024 ? [] : [size]),
    { title: "", cell: (i) => bar(splits[i].length, longest), left: true, style: "cyan" },
    ...(files.length > 1 ? [path] : []),
  ]);
  if (hidden < 2) return lines;
  return lines.toSpliced(1 + FIRST_ROWS, 0, paint("dim", `  … ${grouped(hidden)} more; --all lists them`));
}

export function present(explanation: Explanation, flags: SplitsFlags): string[][] {
  const { api, splits, minPartitions = 0, advice } = explanation;
  const source =
    api === "old"
      ? `textFile (Hadoop's old API), asked for ${grouped(minPartitions)}`
      : "newAPIHadoopFile (Hadoop's new API)";
  return [
    [`${paint("bold", counted(splits.length, "partition"))} from ${source}`],
    facts(arithmeticOf(explanation, flags)),
    splitTable(explanation, flags.all),
    adviceLines(advice),
  ];
}
