import type { SplitInput } from "../input-format.js";
import type { Located } from "../text/position.js";
import { Dialect, withoutMark } from "./dialect.js";
import type { Faults } from "./faults.js";
import type { CsvOptions } from "./options.js";
import { batchesFrom, RowJoiner } from "./rows.js";
import { findSeparator } from "./separator.js";
import { LOOK_AHEAD_LINES, MAX_LINES_ABOVE, refuseEmptyTop, sampleLines } from "./top-lines.js";

const MAX_COLUMNS = 100_000;

/** What the top of a file says about the rest. Every split works it out for itself. */
export interface Layout {
  dialect: Dialect;
  /** The first row that is neither blank nor a comment. Its text is empty if there is none. */
  firstRow: Located & { fields: string[] };
  /** Lines that start before this offset hold no data. */
  dataStart: number;
  /** The first such row after the header, if one is near. */
  firstData?: Located;
  /** Whether a row of empty cells, which may have been the header, stands above the one taken for it. */
  isUnderEmptyCells?: boolean;
}

/** Reads the top of the file. Gives `undefined` if the file has no rows. */
export function readLayout(input: SplitInput, options: CsvOptions, faults: Faults): Layout | undefined {
  const { sample, start, declared, hasTabs } = sampleLines(input, options, faults);
  if (start === undefined) return undefined;
  const given = options.separator ?? declared ?? (hasTabs && sample.length === 0 ? "\t" : undefined);
  const dialect = new Dialect(given ?? separatorOf(sample, options, faults), options);
  const rows = rowsFrom(start, input, options, new RowJoiner(input, dialect, faults));
  const isRow = ({ text }: Located): boolean => !dialect.isComment(text) && !dialect.isBlank(text);
  const fieldsOf = (row: Located): Layout["firstRow"] => ({ ...row, fields: dialect.fields(row.text) ?? [] });

  if ((options.header ?? true) !== true) {
    const firstData = lookAhead(rows, isRow).find(isRow);
    return {
      dialect,
      firstRow: fieldsOf(firstData ?? { text: "", offset: start }),
      dataStart: start,
      firstData,
    };
  }
  const found = findHeader(rows, dialect, faults);
  if (!found) return undefined;
  const firstRow = fieldsOf(found.header);
  if (firstRow.fields.length === 0) faults.strayQuote(firstRow, true);
  if (firstRow.fields.length > MAX_COLUMNS) {
    faults.refuse(firstRow, `the header has over ${MAX_COLUMNS} columns`, "read arrays with header: false");
  }
  const below = lookAhead(rows, isRow);
  const dataStart = below[0]?.offset ?? Infinity;
  return {
    dialect,
    firstRow,
    dataStart,
    firstData: below.find(isRow),
    isUnderEmptyCells: found.isUnderEmptyCells,
  };
}

function findHeader(
  rows: Iterator<Located>,
  dialect: Dialect,
  faults: Faults,
): { header: Located; isUnderEmptyCells: boolean } | undefined {
  let isUnderEmptyCells = false;
  for (let passed = 0, next = rows.next(); !next.done; passed++, next = rows.next()) {
    const { text } = next.value;
    if (passed > MAX_LINES_ABOVE) refuseEmptyTop(next.value, faults);
    if (dialect.isComment(text)) continue;
    if (!dialect.isBlank(text)) return { header: next.value, isUnderEmptyCells };
    isUnderEmptyCells ||= text.includes(dialect.separator[0]);
  }
  return undefined;
}

/** The rows up to the first that is `wanted`, if it is near. */
function lookAhead(rows: Iterable<Located>, wanted: (row: Located) => boolean): Located[] {
  const seen: Located[] = [];
  for (const row of rows) if (seen.push(row) === LOOK_AHEAD_LINES || wanted(row)) break;
  return seen;
}

function separatorOf(sample: Located[], options: CsvOptions, faults: Faults): string {
  const finding = findSeparator(
    sample.map(({ text }) => text),
    options,
  );
  if ("separator" in finding) return finding.separator;
  return faults.refuse(sample[0], finding.doubt, `name the separator; or ${faults.titleRemedy(sample[0])}`);
}

function* rowsFrom(
  start: number,
  input: SplitInput,
  options: CsvOptions,
  joiner: RowJoiner,
): Generator<Located> {
  for (const [batch, first] of batchesFrom(input.lines(options, "file"), start)) {
    const { rows, offsetOf } = joiner.rowsOf(batch, first);
    for (const [i, row] of rows.entries()) yield { text: withoutMark(row), offset: offsetOf(i) };
  }
  joiner.finish([]);
}
