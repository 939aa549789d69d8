// Finds where a table starts under its title. It only advises: a guess never changes what is read.
import type { SplitInput } from "../input-format.js";
import type { Located } from "../text/position.js";
import { Dialect } from "./dialect.js";
import type { CsvOptions } from "./options.js";
import { SEPARATORS } from "./separator.js";

const MAX_LINES = 1000;
const MAX_CHARACTERS = 1024 * 1024;

export interface Title {
  /** How many lines it takes, counted from the top of the file. */
  lines: number;
  /** The offset of the row after it. */
  end: number;
}

/** A line that is not blank, as one separator divides it. */
interface Shape {
  line: number;
  width: number;
  /** The width without the empty cells at its end, which spreadsheets add to a title. */
  filled: number;
}

export function findTitle(input: SplitInput, options: CsvOptions): Title | undefined {
  const lines = topLines(input, options);
  const [{ shapes, table }] = (options.separator ? [options.separator] : SEPARATORS)
    .map((separator) => shapesOf(lines, new Dialect(separator, options), options.skipLines ?? 0))
    .map((shapes) => ({ shapes, table: tableOf(shapes) }))
    .sort((a, b) => cellsOf(b.table) - cellsOf(a.table));
  const fullest = Math.max(...table.map(({ filled }) => filled));
  const header = shapes.findIndex(
    ({ width, filled }, i) =>
      width === table[0]?.width && filled === fullest && (shapes[i + 1]?.width ?? width) === width,
  );
  return header > 0 ? { lines: shapes[header].line, end: lines[shapes[header].line].offset } : undefined;
}

function topLines(input: SplitInput, options: CsvOptions): Located[] {
  const top: Located[] = [];
  let characters = 0;
  for (const { lines, offsetOf } of input.lines(options, "file")) {
    for (const [i, text] of lines.entries()) {
      characters += text.length;
      if (characters > MAX_CHARACTERS || top.push({ text, offset: offsetOf(i) }) === MAX_LINES) return top;
    }
  }
  return top;
}

function shapesOf(lines: Located[], dialect: Dialect, skipped: number): Shape[] {
  return lines.flatMap(({ text }, line) => {
    if (line < skipped || dialect.isBlank(text) || dialect.isComment(text)) return [];
    const fields = dialect.fields(text) ?? [];
    return { line, width: fields.length, filled: fields.findLastIndex((field) => field.trim() !== "") + 1 };
  });
}

/** The lines of the width, above one, that has the most cells. */
function tableOf(shapes: Shape[]): Shape[] {
  const widths = new Set(shapes.map(({ width }) => width).filter((width) => width > 1));
  const groups = [...widths].map((wanted) => shapes.filter(({ width }) => width === wanted));
  return groups.sort((a, b) => cellsOf(b) - cellsOf(a))[0] ?? [];
}

function cellsOf(table: Shape[]): number {
  return table.length * (table[0]?.width ?? 0);
}
