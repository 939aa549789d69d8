import { parseDate } from "./dates.js";
import type { CsvColumnType } from "./options.js";

/** Why a cell is not of its column's type. It is thrown, but is no `Error`: a stack would slow skipping. */
export class BadValue {
  constructor(
    readonly column: string,
    readonly text: string,
    readonly expected: string,
    readonly remedy: string,
  ) {}
}

/** With `isLiteral` the text is never null. */
export type Converter = (text: string, isLiteral?: boolean) => unknown;

/** How a file writes numbers. `doubtful` is a point where a comma is as likely, so that 1.234 may be 1234. */
export type Decimal = "." | "," | "doubtful";

/** Reports what a cell should have been and, if there is more to say than the usual, what to do. */
type Reject = (text: string, expected: string, remedy?: string) => never;

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const INTEGER = /^[+-]?\d+$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;

const CONVERSIONS = { number: toNumber, bigint: toBigInt, boolean: toBoolean, date: toDate };
const OWN_CONVERSION = 'leave the column a "string" and convert it yourself';

/** A strict conversion of one column's text, which throws `BadValue` rather than guess. */
export function converterFor(
  column: string,
  type: CsvColumnType,
  decimal: Decimal,
  nullValues: readonly string[] = [],
): Converter {
  const base = type.replace("?", "");
  const isNullable = type !== base;
  const nulls = new Set(nullValues);
  const meansNull = (text: string): boolean => text === "" || (nulls.size > 0 && nulls.has(text));
  if (base === "string")
    return (text, isLiteral) => (isNullable && !isLiteral && meansNull(text) ? null : text);

  /** How to read a cell as null, if that is what it stands for. */
  function nullRemedy(text: string): string {
    const retype = `give it the type "${base}?"`;
    if (!meansNull(text)) {
      const list = `list it in nullValues if it stands for null; or ${OWN_CONVERSION}`;
      return isNullable ? list : `${retype} and ${list}`;
    }
    if (isNullable) return "it is quoted: leave out quotedNulls: false to read it as null";
    return `${retype} to read ${text === "" ? "empty cells" : "it"} as null`;
  }
  const reject: Reject = (text, expected, remedy = nullRemedy(text)) => {
    throw new BadValue(column, text, expected, remedy);
  };
  const convert = CONVERSIONS[base as keyof typeof CONVERSIONS];
  return (cell, isLiteral) => {
    const text = cell.trim();
    if (isNullable && !isLiteral && (meansNull(text) || meansNull(cell))) return null;
    return text === "" ? reject(text, `a ${base}`) : convert(text, reject, decimal);
  };
}

function toNumber(text: string, reject: Reject, decimal: Decimal): number {
  const plain = decimal === "," ? text.replace(/[.,]/g, (mark) => (mark === "," ? "." : ",")) : text;
  const value = Number(plain);
  if (!NUMBER.test(plain) || !Number.isFinite(value)) {
    if (!/^[+-]?\d+,\d+$/.test(plain)) return reject(text, "a number");
    const mark = decimal === "," ? "." : ",";
    return reject(
      text,
      "a number",
      `pass decimal: "${mark}" if that is the decimal mark and not a thousands mark`,
    );
  }
  if (decimal === "doubtful" && GROUPED.test(text)) {
    return reject(text, "clearly a fraction in a file with semicolons", 'pass decimal: "." if it is one');
  }
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER && INTEGER.test(text) && !keepsDigits(value, text)) {
    return reject(text, "an integer that a number holds exactly", 'give it the type "bigint"');
  }
  return value;
}

function keepsDigits(value: number, text: string): boolean {
  return String(value) === text || BigInt(value) === BigInt(text);
}

function toBigInt(text: string, reject: Reject): bigint {
  return INTEGER.test(text) ? BigInt(text) : reject(text, "an integer");
}

function toBoolean(text: string, reject: Reject): boolean {
  const word = text.toLowerCase();
  // PostgreSQL writes the initials.
  if (word === "true" || word === "1" || word === "t") return true;
  return word === "false" || word === "0" || word === "f" ? false : reject(text, "true, false, 1 or 0");
}

function toDate(text: string, reject: Reject): Date {
  return parseDate(text) ?? reject(text, "an ISO 8601 date such as 2024-12-31");
}
