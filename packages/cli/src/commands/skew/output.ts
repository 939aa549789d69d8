import { counted, grouped, percent } from "../../ui/format.js";
import { printable } from "../../ui/printable.js";
import { largest } from "../../ui/statistics.js";
import { bar, type Column, paint, table } from "../../ui/terminal/drawing.js";
import { adviceLines } from "../../ui/terminal/output.js";
import { showKey } from "./advice.js";
import type { SkewFlags } from "./flags.js";
import type { Spread } from "./key-distribution.js";

const MAX_ROWS = 40;

function rangeOf(bounds: readonly unknown[], partition: number): string {
  if (partition < bounds.length) return `≤ ${printable(showKey(bounds[partition]))}`;
  return bounds.length === 0 ? "all" : `> ${printable(showKey(bounds.at(-1)))}`;
}

function histogram({ partitions, records, bounds }: Spread, all: boolean | undefined): string[] {
  const sizes = partitions.map((each) => each.records);
  const bySize = [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]);
  const shown = bySize.slice(0, all ? undefined : MAX_ROWS).sort((a, b) => a - b);
  const range: Column<number>[] = bounds
    ? [{ title: "range", cell: (i) => rangeOf(bounds, i), left: true }]
    : [];
  const lines = table(shown, [
    { title: "partition", cell: String },
    { title: "records", cell: (i) => grouped(sizes[i]) },
    { title: "share", cell: (i) => percent(sizes[i], records) },
    { title: "keys", cell: (i) => grouped(partitions[i].keys) },
    { title: "", cell: (i) => bar(sizes[i], sizes[bySize[0]]), left: true, style: "cyan" },
    ...range,
  ]);
  const hidden = sizes.length - shown.length;
  return hidden === 0
    ? lines
    : [...lines, paint("dim", `  … and ${grouped(hidden)} no larger; --all lists them`)];
}

export function present(spread: Spread, advice: readonly string[], flags: SkewFlags): string[][] {
  const { records, distinctKeys, partitions, partitioner, hottestKeys } = spread;
  if (records === 0) return [["The input has no records."]];
  const ratio = largest(partitions.map((each) => each.records)) / (records / partitions.length);
  return [
    [
      `${counted(records, "record")} with ${counted(distinctKeys, "key")} in ` +
        `${counted(partitions.length, `${partitioner} partition`)}; ` +
        paint("bold", `the largest holds ${ratio.toFixed(1)}× an even share`),
    ],
    histogram(spread, flags.all),
    table(hottestKeys, [
      { title: "partition", cell: (hot) => String(hot.partition) },
      { title: "records", cell: (hot) => grouped(hot.records) },
      { title: "share", cell: (hot) => percent(hot.records, records) },
      { title: "hottest keys", cell: (hot) => printable(showKey(hot.key)), left: true },
    ]),
    adviceLines(advice),
  ];
}
