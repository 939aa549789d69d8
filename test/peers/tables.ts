// Generated tables, and our side of exchanging them with another tool.

import fc from "fast-check";
import type { SparkContext } from "../../packages/core/dist/index.js";

export type Scalar = "string" | "double" | "bigint" | "boolean" | "timestamp";
export type Type = Scalar | { list: Type } | { fields: Column[] };
export type Column = { name: string; type: Type };
export type Format = "csv" | "json";
/** Text for a scalar, whatever its type, and an array for a list or a struct. Tools are compared in this form. */
export type Cell = null | string | Cell[];

export interface Table {
  format: Format;
  columns: Column[];
  parts: Cell[][][];
  gzip: boolean;
  /** For when we read it. */
  blockSize: number;
}

const AWKWARD = [...`"'\\,;|\t\n\r #=\ufeff\u00a0\u2028\x01abé🙂`, '\\"', "\r\n", '","', "sep=", "NULL"];
const text = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 4 });

const SCALARS: Record<Scalar, fc.Arbitrary<string>> = {
  string: text,
  double: fc
    .oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constantFrom(0.1, -5, 2 ** 60, 1e21))
    .map(String),
  bigint: fc
    .oneof(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.constantFrom(0n, 2n ** 53n - 1n, 2n ** 53n))
    .map(String),
  boolean: fc.boolean().map(String),
  timestamp: fc.integer({ min: 0, max: 4e12 }).map((time) => new Date(time).toISOString()),
};

const scalar = fc.oneof(
  fc.constant("string"),
  fc.constantFrom(...Object.keys(SCALARS)),
) as fc.Arbitrary<Type>;

/** A name is never padded, since DuckDB and csvFile trim names, and starts with a letter of its own. */
const columnsOf = (type: fc.Arbitrary<Type>) =>
  fc
    .array(fc.tuple(text, type), { minLength: 1, maxLength: 4 })
    .map((all) => all.map(([name, type], i) => ({ name: `${"wxyz"[i]}${name}`.trim(), type })));

function nested(depth: number): fc.Arbitrary<Type> {
  if (depth === 0) return scalar;
  const inner = nested(depth - 1);
  return fc.oneof(scalar, fc.record({ list: inner }), fc.record({ fields: columnsOf(inner) }));
}

const rowOf = (columns: Column[]) => fc.tuple(...columns.map(({ type }) => fc.option(cellOf(type))));

function cellOf(type: Type): fc.Arbitrary<Cell> {
  if (typeof type === "string") return SCALARS[type];
  return "list" in type ? fc.array(fc.option(cellOf(type.list)), { maxLength: 3 }) : rowOf(type.fields);
}

export const tables = (format: Format): fc.Arbitrary<Table> =>
  columnsOf(format === "csv" ? scalar : nested(2)).chain((columns) =>
    fc.record({
      format: fc.constant(format),
      columns: fc.constant(columns),
      parts: fc
        .array(fc.array(rowOf(columns), { maxLength: 5 }), { minLength: 1, maxLength: 3 })
        .filter((parts) => parts.flat().length > 0),
      gzip: fc.boolean(),
      blockSize: fc.integer({ min: 16, max: 200 }),
    }),
  );

/** A cell as a program would hold it. */
function toValue(cell: Cell, type: Type): unknown {
  if (cell === null || type === "string") return cell;
  if (type === "double") return Number(cell);
  if (type === "bigint") return Number.isSafeInteger(Number(cell)) ? Number(cell) : BigInt(cell as string);
  if (type === "boolean") return cell === "true";
  if (type === "timestamp") return new Date(cell as string);
  if ("list" in type) return (cell as Cell[]).map((item) => toValue(item, type.list));
  return Object.fromEntries(type.fields.map(({ name, type }, i) => [name, toValue(cell[i], type)]));
}

/** A value that some tool has read, as a cell. A struct may be an object, where a missing field is null, or an array. */
export function toCell(value, type: Type): Cell {
  if (value === null || value === undefined) return null;
  if (type === "string") return value;
  if (type === "double") return String(Number(value));
  if (type === "timestamp") return new Date(value).toISOString();
  if (typeof type === "string") return String(value);
  if ("list" in type) return value.map((item) => toCell(item, type.list));
  return type.fields.map(({ name, type }, i) => toCell(value[Array.isArray(value) ? i : name], type));
}

export const toRows = (values: unknown[], { columns }: Table) =>
  values.map((value) => toCell(value, { fields: columns }) as Cell[]);

/** Saves a table. Every other part that follows the first row has its keys in reverse. */
export function save(sc: SparkContext, table: Table, folder: string) {
  const first = table.parts.findIndex((rows) => rows.length > 0);
  const parts = table.parts.map((rows, i) =>
    rows.map((row) => {
      const entries = Object.entries(toValue(row, { fields: table.columns }));
      return Object.fromEntries((i - first) % 2 ? entries.reverse() : entries);
    }),
  );
  const rdd = sc.parallelize(parts, parts.length).flatMap((rows) => rows);
  const compression = table.gzip ? "gzip" : "none";
  return table.format === "json"
    ? rdd.saveAsJsonFile(folder, { compression })
    : rdd.saveAsCsvFile(folder, { compression, escapeFormulas: false });
}

const CSV_TYPES = {
  string: "string?",
  double: "number?",
  bigint: "bigint?",
  boolean: "boolean?",
  timestamp: "date?",
};

/** Reads a table in small splits. `csvOptions` are those that its writer's dialect calls for. */
export async function read(sc: SparkContext, table: Table, path: string, csvOptions = {}) {
  const { blockSize } = table;
  if (table.format === "json")
    return toRows(await sc.jsonFile(path, { blockSize, bigIntegers: "bigint" }).collect(), table);
  const columns = Object.fromEntries(
    table.columns.map(({ name, type }) => [name, CSV_TYPES[type as Scalar]]),
  );
  const rdd = sc.csvFile(path, { blockSize, columns, quotedNulls: false, ...csvOptions });
  return toRows(await rdd.collect(), table);
}

/** Other tools leave U+FEFF unquoted, and at the start of a line csvFile takes it for a byte order mark. */
export function withMarksInside(table: Table): Table {
  if (table.format !== "csv") return table;
  const mend = (cell: Cell) => (cell as string)?.replace(/^[^!-\uffff]*\ufeff/, "a$&") ?? null;
  return {
    ...table,
    parts: table.parts.map((rows) => rows.map(([first, ...rest]) => [mend(first), ...rest])),
  };
}
