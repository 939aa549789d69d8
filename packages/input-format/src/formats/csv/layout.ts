import type { SplitInput } from "../input-format.js";
import type { Located } from "../text/position.js";
import { Dialect, isComment, withoutMark } from "./dialect.js";
import type { Faults } from "./faults.js";
import type { CsvOptions } from "./options.js";
import { batchesFrom, RowJoiner } from "./rows.js";
import { findSeparator } from "./separator.js";

const MAX_COLUMNS = 100_000;
const SAMPLE_LINES = 20;
const SAMPLE_CHARACTERS = 256 * 1024;

/** What the top of a file says about the rest. Every split works it out for itself. */
export interface Layout {
  dialect: Dialect;
  /** The first row that is neither blank nor a comment. Its text is empty if there is none. */
  firstRow: Located & { fields: string[] };
  /** Lines that start before this offset hold no data. */
  dataStart: number;
  /** The first such row after the header, if any. */
  firstData?: Located;
  /** Whether a row of empty cells, which may have been the header, stands above the one taken for it. */
  isHeaderInDoubt: boolean;
}

/** Reads the top of the file. Gives `undefined` if the file has no rows. */
export function readLayout(input: SplitInput, options: CsvOptions, faults: Faults): Layout | undefined {
  const { sample, start, declared } = sampleLines(input, options);
  if (start === undefined) return undefined;
  const dialect = new Dialect(options.separator ?? declared ?? separatorOf(sample, options, faults), options);
  const hasHeader = (options.header ?? true) === true;

  let first: Located | undefined;
  let firstData: Located | undefined;
  let dataStart = hasHeader ? Infinity : start;
  let isHeaderInDoubt = false;
  for (const { text, offset } of rowsFrom(start, input, options, new RowJoiner(input, dialect, faults))) {
    if (first) dataStart = Math.min(dataStart, offset);
    if (dialect.isComment(text)) continue;
    if (dialect.isBlank(text)) isHeaderInDoubt ||= hasHeader && !first && text.includes(dialect.separator[0]);
    else if (hasHeader && !first) first = { text, offset };
    else {
      firstData = { text, offset };
      break;
    }
  }
  if (hasHeader && !first) return undefined;
  const row = first ?? firstData ?? { text: "", offset: start };
  const fields = dialect.fields(row.text);
  if (hasHeader && !fields) faults.strayQuote(row, true);
  if (hasHeader && (fields as string[]).length > MAX_COLUMNS) {
    faults.refuse(row, `the header has over ${MAX_COLUMNS} columns`, "read arrays with header: false");
  }
  return { dialect, firstRow: { ...row, fields: fields ?? [] }, dataStart, firstData, isHeaderInDoubt };
}

/** The first lines that are not blank, after those to skip, and the offset at which rows start. */
function sampleLines(
  input: SplitInput,
  options: CsvOptions,
): { sample: Located[]; start?: number; declared?: string } {
  const sample: Located[] = [];
  let start: number | undefined;
  let declared: string | undefined;
  let toSkip = options.skipLines ?? 0;
  let characters = 0;
  for (const { lines, offsetOf } of input.lines(options, "file")) {
    for (const [i, line] of lines.entries()) {
      if (toSkip-- > 0) continue;
      start ??= offsetOf(i);
      const text = withoutMark(line);
      if (/^[ \t]*$/.test(text) || (sample.length === 0 && isComment(text, options.comment))) continue;
      // Excel's own way to name a separator.
      if (sample.length === 0 && declared === undefined && /^sep=.$/i.test(text)) {
        [declared, start] = [text.at(-1), undefined];
        continue;
      }
      sample.push({ text, offset: offsetOf(i) });
      characters += text.length;
      if (sample.length === SAMPLE_LINES || characters > SAMPLE_CHARACTERS)
        return { sample, start, declared };
    }
  }
  return { sample, start, declared };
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
): Iterable<Located> {
  for (const [batch, first] of batchesFrom(input.lines(options, "file"), start)) {
    const { rows, offsetOf } = joiner.rowsOf(batch, first);
    for (const [i, row] of rows.entries()) yield { text: withoutMark(row), offset: offsetOf(i) };
  }
  joiner.finish([]);
}
