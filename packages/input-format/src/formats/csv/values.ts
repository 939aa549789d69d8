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

export type Converter = (text: string) => unknown;

/** How a file writes numbers. `doubtful` is a point where a comma is as likely, so that 1.234 may be 1234. */
export type Decimal = "." | "," | "doubtful";

/** Reports what a cell should have been and, if there is more to say than the usual, what to do. */
type Reject = (text: string, expected: string, remedy?: string) => never;

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const INTEGER = /^[+-]?\d+$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/;

/** A strict conversion of one column's text, which throws `BadValue` rather than guess. */
export function converterFor(column: string, type: CsvColumnType, decimal: Decimal): Converter {
  const base = type.replace("?", "");
  if (base === "string") return (text) => (text === "" && type !== base ? null : text);

  const reject: Reject = (text, expected, remedy = 'leave the column a "string" and convert it yourself') => {
    throw new BadValue(column, text, expected, remedy);
  };
  const convert = { number: toNumber, bigint: toBigInt, boolean: toBoolean, date: toDate }[base as "number"];
  return (cell) => {
    const text = cell.trim();
    if (text !== "") return convert(text, reject, decimal);
    return type === base
      ? reject(text, `a ${base}`, `give it the type "${base}?" to read empty cells as null`)
      : null;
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
  if (word === "true" || word === "1") return true;
  return word === "false" || word === "0" ? false : reject(text, "true, false, 1 or 0");
}

/** A time without a zone is UTC, so that every executor reads it alike. */
function toDate(text: string, reject: Reject): Date {
  const [, day, time = "00:00", zone = "Z"] = ISO_DATE.exec(text) ?? [];
  const date = new Date(`${day}T${time}${zone}`);
  // `Date` rolls 30 February over into March.
  const exists = day !== undefined && new Date(day).getUTCDate() === Number(day.slice(8));
  return exists && !Number.isNaN(date.getTime()) ? date : reject(text, "an ISO 8601 date such as 2024-12-31");
}
