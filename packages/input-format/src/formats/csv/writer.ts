import { stringify } from "csv-stringify/sync";
import { show } from "../../../../../common/describe.js";
import { refusal } from "../../../../../common/errors.js";
import type { RecordModel } from "../record-model.js";
import { cannotSave, type RecordWriter, wellFormed } from "../record-writer.js";

export interface CsvWriterOptions {
  /** Whether each file starts with the column names. Default: true, unless rows are arrays without `columns`. */
  header?: boolean;
  /** The columns, in order. Default: the keys of the file's first row. */
  columns?: readonly string[];
  /** Default: `","`. */
  separator?: string;
  /** Puts `'` before text that a spreadsheet would run as a formula. Default: true. */
  escapeFormulas?: boolean;
}

/** Some spreadsheets trim a cell first, and some read the full-width signs as the ASCII ones. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
/** Cells with these are quoted whatever the separator, so that a reader which detects it is not misled. */
const ANY_SEPARATOR = /[,;\t|]/;
const PLAIN_NUMBER = /^ *[+-](?:\d+(?:[.,]\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** CSV from rows that are objects or arrays. Null, undefined and missing values are empty cells. */
export function csvWriter(model: RecordModel, options: CsvWriterOptions = {}): RecordWriter {
  const { header, separator = ",", escapeFormulas = true } = options;
  if (!/^[^"\r\n]+$/.test(separator)) {
    throw refusal(`separator must be text without quotes or line breaks, but is ${show(separator)}`);
  }
  let columns = options.columns && new Map(options.columns.map((name, index) => [name, index]));
  if (columns?.size !== options.columns?.length)
    throw refusal(`columns repeats a name: ${show(options.columns)}`);
  const dialect = { delimiter: separator, quoted_match: ANY_SEPARATOR };
  let started = false;
  let names: string[] | undefined;

  function toCell(value: unknown, row: unknown): string {
    if (typeof value === "string") {
      const text = wellFormed(value, row, "CSV");
      return escapeFormulas && FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
    }
    if (value === null || value === undefined) return "";
    if (typeof value === "number" || typeof value === "bigint" || typeof value === "boolean")
      return String(value);
    if (value instanceof Date && !Number.isNaN(value.getTime())) return value.toISOString();
    throw cannotSave(
      row,
      "CSV",
      `a cell cannot hold ${show(value)}; turn it into text or use saveAsJsonFile`,
    );
  }

  function toCells(row: unknown): string[] {
    if (Array.isArray(row)) {
      if (columns && row.length !== columns.size) {
        throw cannotSave(row, "CSV", `it has ${row.length} values for ${columns.size} columns`);
      }
      if (row.length === 0) throw cannotSave(row, "CSV", "it has no values; filter out empty rows");
      return Array.from(row, (value) => toCell(value, row));
    }
    if (!isObjectRow(row, model))
      throw cannotSave(row, "CSV", "a row must be an object or an array; map it to one");
    if (!columns?.size)
      throw cannotSave(row, "CSV", "the first row names no columns; set the columns option");
    const cells = new Array<string>(columns.size).fill("");
    for (const key of Object.keys(row)) {
      const index = columns.get(key);
      if (index === undefined) {
        throw cannotSave(row, "CSV", `${show(key)} is not a column; list every key in the columns option`);
      }
      cells[index] = toCell(row[key], row);
    }
    return cells;
  }

  function encode(records: readonly unknown[]): string {
    const rows: string[][] = [];
    if (!started && (columns || records.length > 0)) {
      started = true;
      if (isObjectRow(records[0], model))
        columns ??= new Map(Object.keys(records[0]).map((name, i) => [name, i]));
      if (header && !columns)
        throw cannotSave(records[0], "CSV", "a header needs names; set the columns option");
      if (header !== false && columns?.size) {
        names = toCells([...columns.keys()]);
        rows.push(names);
      }
    }
    for (const record of records) rows.push(toCells(record));
    if (!rows.some(needsQuotes)) return stringify(rows, dialect);
    return rows.map((row) => stringify([row], { ...dialect, quoted_string: needsQuotes(row) })).join("");
  }

  /** Unless it is quoted, readers skip a row of blank cells, and take one that repeats the names for a header. */
  function needsQuotes(cells: readonly string[]): boolean {
    return isBlank(cells) || (cells !== names && cells.every((cell, i) => cell === names?.[i]));
  }

  return { encode, finish: () => encode([]) };
}

function isObjectRow(row: unknown, model: RecordModel): row is Record<string, unknown> {
  return typeof row === "object" && row !== null && model.kindOf(row).base === "Object";
}

function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === "");
}
