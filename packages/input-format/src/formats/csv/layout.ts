import type { SplitInput } from "../input-format.js";
import { Dialect, Quoting } from "./dialect.js";
import type { CsvOptions } from "./options.js";
import { batchesFrom, RowJoiner, reportStrayQuote } from "./rows.js";
import { findSeparator } from "./separator.js";

const SAMPLE_LINES = 20;
const SAMPLE_CHARACTERS = 256 * 1024;

/** Some text of a file, and where it starts. */
export interface Located {
  text: string;
  offset: number;
}

/** What the top of a file says about the rest. Every split works it out for itself. */
export interface Layout {
  dialect: Dialect;
  /** The first row that is not empty. */
  firstRow: Located & { fields: string[] };
  /** Lines that start before this offset hold no data. */
  dataStart: number;
  /** The first field of the first data row, if there is a header. */
  firstValue?: string;
}

/** Reads the top of the file. Gives `undefined` if the file has no rows. */
export function readLayout(input: SplitInput, options: CsvOptions): Layout | undefined {
  const { quote = '"', header = true } = options;
  const sample = sampleLines(input, options);
  // Excel's own way to name a separator.
  const declared = /^sep=(.)$/i.exec(sample[0]?.text ?? "")?.[1];
  if (declared) sample.shift();
  if (sample.length === 0) return undefined;
  const quoting = new Quoting(quote);
  const dialect = new Dialect(options.separator ?? declared ?? separatorOf(sample, input, quoting), quoting);

  const start = sample[0].offset;
  const [first, second] = firstTwoRows(input, options, dialect, start);
  if (!first) return undefined;
  if (header !== true) return { dialect, firstRow: { ...first, fields: [] }, dataStart: start };
  const fields = dialect.fields(first.text);
  if (!fields) reportStrayQuote(input, first.text, first.offset, true);
  return {
    dialect,
    firstRow: { ...first, fields: fields ?? [] },
    dataStart: second?.offset ?? Infinity,
    firstValue: second && dialect.fields(second.text)?.[0],
  };
}

/** The first lines that are not blank, after those to skip. */
function sampleLines(input: SplitInput, options: CsvOptions): Located[] {
  const sample: Located[] = [];
  let toSkip = options.skipLines ?? 0;
  let characters = 0;
  for (const { lines, offsetOf } of input.lines(options, "file")) {
    for (const [i, text] of lines.entries()) {
      if (toSkip-- > 0 || /^[ \t]*$/.test(text)) continue;
      sample.push({ text, offset: offsetOf(i) });
      characters += text.length;
      if (sample.length === SAMPLE_LINES || characters > SAMPLE_CHARACTERS) return sample;
    }
  }
  return sample;
}

function separatorOf(sample: Located[], input: SplitInput, quoting: Quoting): string {
  const finding = findSeparator(
    sample.map(({ text }) => text),
    quoting,
  );
  if ("separator" in finding) return finding.separator;
  return refuse(input, sample[0], finding.reason, finding.remedy);
}

function firstTwoRows(input: SplitInput, options: CsvOptions, dialect: Dialect, start: number): Located[] {
  const found: Located[] = [];
  const joiner = new RowJoiner(input, dialect);
  for (const [batch, first] of batchesFrom(input.lines(options, "file"), start)) {
    const { rows, offsetOf } = joiner.rowsOf(batch, first);
    for (const [i, text] of rows.entries()) {
      if (!dialect.isEmpty(text) && found.push({ text, offset: offsetOf(i) }) === 2) return found;
    }
  }
  joiner.finish([]);
  return found;
}

/** Fails the read over a fault that concerns the whole file, whether or not bad records are skipped. */
export function refuse(input: SplitInput, { text, offset }: Located, reason: string, remedy: string): never {
  return input.badRecord({ text, offset, reason, remedy, fatal: true }) as never;
}
