import { badOption, checkChoice, checkInteger } from "../../validate.js";
import { checkTextOptions, type DecodeOptions, type TextOptions } from "../text/options.js";

interface ColumnValues {
  string: string;
  number: number;
  bigint: bigint;
  boolean: boolean;
  date: Date;
}

const COLUMN_TYPES = ["string", "number", "bigint", "boolean", "date"].flatMap((type) => [type, `${type}?`]);

/** What a column's text is converted to. With `?`, a cell that is empty or missing from the end of its row is `null`. */
export type CsvColumnType = keyof ColumnValues | `${keyof ColumnValues}?`;

export interface CsvOptions extends DecodeOptions {
  /**
   * `true`: the first row names the columns. An array: the names, for a file without such a row.
   * `false`: rows are arrays of strings, of any length.
   * @defaultValue true
   */
  header?: boolean | readonly string[];
  /**
   * One character, which a space may follow.
   * @defaultValue the comma, semicolon, tab or bar that the file's first row uses
   */
  separator?: string;
  /** The character that encloses fields, or `false` if nothing does. @defaultValue '"' */
  quote?: string | false;
  /**
   * The character that escapes a quote, and itself, inside a quoted field. `"\\"` reads what Spark writes by default.
   * @defaultValue none: a quote is doubled
   */
  escape?: string;
  /** Lines that start with this text, such as `"#"`, are left out, unless they are inside a quoted field. */
  comment?: string;
  /** How many lines to drop from the top of each file, such as a title. @defaultValue 0 */
  skipLines?: number;
  /** The types of some or all columns; the others are strings. */
  columns?: Readonly<Record<string, CsvColumnType>>;
  /** The decimal mark of `number` columns. @defaultValue "." */
  decimal?: "." | ",";
  /** Whether to drop white space around values and their quotes. @defaultValue false */
  trim?: boolean;
  /** Words such as `"NA"` that are `null`, as an empty cell is, in a column whose type ends in `?`. */
  nullValues?: readonly string[];
  /** With `false` a quoted cell is never `null`, so that `""` is the empty string. @defaultValue true */
  quotedNulls?: boolean;
  /**
   * Whether a blank line, or one of nothing but separators, is left out or is a row of empty cells.
   * @defaultValue "skip", except for the rows of nulls in the `part-00000` files that jobs write
   */
  blankRows?: "skip" | "keep";
  /** Whether a ragged row or a value of the wrong type fails the read or is skipped. @defaultValue "error" */
  badRecords?: "error" | "skip";
}

type ValueOf<Type> = Type extends `${infer Base extends keyof ColumnValues}?`
  ? ColumnValues[Base] | null
  : ColumnValues[Type & keyof ColumnValues];

/** The type of the rows that some `CsvOptions` give. */
export type CsvRow<Options extends CsvOptions = Record<never, never>> = Options extends { header: false }
  ? string[]
  : Options extends { columns: infer Columns }
    ? { -readonly [Name in keyof Columns]: ValueOf<Columns[Name]> } & Record<string, string>
    : Record<string, string>;

/** A checked copy of the options. */
export function checkCsvOptions(options: CsvOptions): CsvOptions {
  const { header, separator, quote = '"', skipLines, columns, decimal, trim, badRecords } = options;
  const { escape: escapeCharacter, comment, nullValues, quotedNulls, blankRows } = options;
  const { delimiter, encoding, invalidBytes } = checkTextOptions(options as TextOptions);
  if (delimiter !== undefined) {
    throw new RangeError(
      "CSV has no delimiter option: rows end at line ends; name what divides fields as separator",
    );
  }
  const isNames = isTextArray(header) && header.length > 0;
  if (header !== undefined && typeof header !== "boolean" && !isNames) {
    throw badOption("header", "true, false or an array of column names", header);
  }
  if (quote !== false && !(typeof quote === "string" && /^[^\s,;|]$/.test(quote))) {
    throw badOption("quote", "one character or false", quote);
  }
  const isSeparator =
    typeof separator === "string" && /^(\t|[ \S]|\S )$/.test(separator) && separator[0] !== quote;
  if (separator !== undefined && !isSeparator) {
    throw badOption("separator", 'one character other than the quote, such as ";" or "\\t"', separator);
  }
  if (escapeCharacter !== undefined) checkEscape(escapeCharacter, quote, separator);
  const isComment = typeof comment === "string" && /^\S.*$/.test(comment) && comment[0] !== quote;
  if (comment !== undefined && !isComment) {
    throw badOption("comment", 'the text that a comment starts with, such as "#"', comment);
  }
  if (nullValues !== undefined && !isTextArray(nullValues)) {
    throw badOption("nullValues", 'an array of words, such as ["NA"]', nullValues);
  }
  if (columns !== undefined) checkColumns(columns, header);
  checkChoice("quotedNulls", quotedNulls, [true, false]);
  checkChoice("blankRows", blankRows, ["skip", "keep"]);
  checkInteger("skipLines", skipLines, 0);
  checkChoice("decimal", decimal, [".", ","]);
  checkChoice("trim", trim, [true, false]);
  checkChoice("badRecords", badRecords, ["error", "skip"]);
  const checked = { header, separator, quote, skipLines, columns, decimal, trim, badRecords };
  const cells = { escape: escapeCharacter, comment, nullValues, quotedNulls, blankRows };
  return structuredClone({ ...checked, ...cells, encoding, invalidBytes });
}

function isTextArray(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function checkEscape(character: unknown, quote: string | false, separator: string | undefined): void {
  if (typeof character !== "string" || !/^[^\s,;|]$/.test(character) || character === separator?.[0]) {
    throw badOption("escape", String.raw`one character other than the separator, such as "\\"`, character);
  }
  if (quote === false) throw new RangeError("escape works only inside quotes; leave out quote: false");
}

function checkColumns(columns: unknown, header: CsvOptions["header"]): void {
  if (typeof columns !== "object" || columns === null || Array.isArray(columns)) {
    throw badOption("columns", 'an object such as { price: "number" }', columns);
  }
  if (header === false) {
    throw new RangeError(
      'columns needs column names; for a file without them pass header: ["name", "price"]',
    );
  }
  for (const [name, type] of Object.entries(columns))
    checkChoice(`columns.${name}`, type ?? null, COLUMN_TYPES);
}
