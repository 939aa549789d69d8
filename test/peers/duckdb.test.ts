import { join } from "node:path";
import type { DuckDBConnection, DuckDBInstance } from "@duckdb/node-api";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { sharedContext, testFolder } from "../../packages/core/test/support/context.js";
import {
  type Cell,
  type Column,
  read,
  type Scalar,
  save,
  type Type,
  tables,
  toRows,
  withMarksInside,
} from "./tables.js";

const TITLE = "exchanging files with DuckDB";
const TYPES = {
  string: "VARCHAR",
  double: "DOUBLE",
  bigint: "BIGINT",
  boolean: "BOOLEAN",
  timestamp: "TIMESTAMPTZ",
};
/** Left to itself, DuckDB guesses the dialect from the first file, which may hold no quote or too few rows. */
const CSV_OPTIONS = `header = true, delim = ',', quote = '"', escape = '"', new_line = '\\n', allow_quoted_nulls = false`;
const RUNS = { numRuns: 60 };

const quoted = (text: string, quote = "'") => quote + text.replaceAll(quote, quote + quote) + quote;
const declared = (columns: Column[], scalar?: (type: Scalar) => string) =>
  columns.map(({ name, type }) => `${quoted(name, '"')} ${sqlType(type, scalar)}`).join();

function sqlType(type: Type, scalar = (name: Scalar) => TYPES[name]): string {
  if (typeof type === "string") return scalar(type);
  return "list" in type ? `${sqlType(type.list, scalar)}[]` : `STRUCT(${declared(type.fields, scalar)})`;
}

function literal(cell: Cell, type: Type): string {
  if (cell === null) return `NULL::${sqlType(type)}`;
  // SQL's parser alters some white space, even in a string.
  if (typeof cell === "string")
    return `decode(unhex('${Buffer.from(cell).toString("hex")}'))::${sqlType(type)}`;
  const items = cell.map((item, i) => literal(item, type.list ?? type.fields[i].type)).join();
  return `${type.list ? `[${items}]` : `row(${items})`}::${sqlType(type)}`;
}

function properties(api: { DuckDBInstance: typeof DuckDBInstance }) {
  const sc = sharedContext();
  let instance: DuckDBInstance;
  let db: DuckDBConnection;
  beforeAll(async () => {
    instance = await api.DuckDBInstance.create(":memory:", {
      threads: "1",
      autoinstall_known_extensions: "false",
    });
    db = await instance.connect();
    await db.run("SET TimeZone = 'Europe/Berlin'");
  });
  afterAll(() => {
    db?.closeSync();
    instance?.closeSync();
  });

  test.each(["csv", "json"])("DuckDB reads the %s that we save, and so do we", async (format) => {
    const root = testFolder();
    let count = 0;
    const property = fc.asyncProperty(tables(format), async (table) => {
      const folder = join(root, `${count++}`);
      await save(sc, table, folder);
      const files = quoted(join(folder, "part-*"));
      const types = `{${table.columns.map(({ name, type }) => `${quoted(name, '"')}: ${quoted(sqlType(type))}`)}}`;
      const source =
        format === "csv"
          ? `read_csv(${files}, types = ${types}, ${CSV_OPTIONS})`
          : `read_json(${files}, columns = ${types})`;
      // Its Node client drops U+FEFF from the start of a string, so each row comes as JSON.
      const asText = sqlType({ fields: table.columns }, () => "VARCHAR");
      const result = await db.runAndReadAll(`SELECT to_json(t::${asText}), * FROM ${source} t`);
      expect(result.columnNames().slice(1)).toEqual(table.columns.map(({ name }) => name));
      const rows = result.getRows().map(([json]) => JSON.parse(json));
      expect(toRows(rows, table)).toEqual(table.parts.flat());
      expect(await read(sc, table, folder)).toEqual(table.parts.flat());
    });
    await fc.assert(property, RUNS);
  });

  test.each([
    [
      { a: "'x'", b: "'y'" },
      { a: "'p", b: "q'" },
    ],
    [
      { a: "#x", b: " y " },
      { a: "\ufeffp", b: "q #r" },
    ],
    [
      { a: "x;y;z", b: 'say \\"hi\\' },
      { a: "p;q;r", b: "1\r\n2" },
    ],
    [
      { a: 2 ** 60, b: true },
      { a: 1, b: null },
    ],
  ])("DuckDB needs no options for one part that could mislead it (%#)", async (...rows) => {
    const folder = join(testFolder(), "out");
    await sc.parallelize(rows, 1).saveAsCsvFile(folder);
    const result = await db.runAndReadAll(
      `SELECT to_json(t), a FROM read_csv(${quoted(join(folder, "part-*"))}) t`,
    );
    expect(result.getRows().map(([json, a]) => [JSON.parse(json), typeof a])).toEqual(
      rows.map((row) => [row, typeof row.a]),
    );
  });

  test.each(["csv", "json"])("we read the %s that DuckDB saves", async (format) => {
    const root = testFolder();
    let count = 0;
    const property = fc.asyncProperty(tables(format).map(withMarksInside), async (table) => {
      const path = join(root, `${count++}.${format}${table.gzip ? ".gz" : ""}`);
      const rows = table.parts.flat();
      const values = rows.map((row) => `(${row.map((cell, i) => literal(cell, table.columns[i].type))})`);
      await db.run(`CREATE OR REPLACE TABLE t (${declared(table.columns)}); INSERT INTO t VALUES ${values}`);
      await db.run(`COPY t TO ${quoted(path)}`);
      expect(await read(sc, table, path, { separator: ",", blankRows: "keep" })).toEqual(rows);
    });
    await fc.assert(property, RUNS);
  });

  test("a U+FEFF that DuckDB leaves unquoted is a byte order mark at the start of a line, and text elsewhere", async () => {
    const path = join(testFolder(), "a.csv");
    await db.run(`COPY (SELECT chr(65279) || 'x' AS a, chr(65279) || 'y' AS b) TO ${quoted(path)}`);
    expect(await sc.csvFile(path).collect()).toEqual([{ a: "x", b: "\ufeffy" }]);
  });
}

const duckdb = await import("@duckdb/node-api").catch((error: Error) => error);
if (!(duckdb instanceof Error)) {
  describe(TITLE, () => properties(duckdb));
} else if (process.env.RDD_TS_REQUIRE_SPARK === "1") {
  test(TITLE, () => Promise.reject(duckdb));
} else {
  const reason = `its binary does not load on ${process.platform}-${process.arch}: ${duckdb.message.split("\n")[0]}`;
  process.stderr.write(`Skipped the tests of "${TITLE}": ${reason}\n`);
  test.skip(TITLE);
}
