import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { canonical, sharedContext } from "../../packages/core/test/support/context.js";
import {
  type Cell,
  type Column,
  read,
  save,
  type Table,
  type Type,
  tables,
  toRows,
  withMarksInside,
} from "../peers/tables.js";
import { splitRequests, testSplits } from "./suites/hadoop-splits.js";
import { parquetReadRequests, testParquetReads } from "./suites/parquet-reads.js";
import { hostRequests, testHosts } from "./suites/split-hosts.js";
import { START_TIMEOUT_MS } from "./support/cluster.js";
import { describeSpark } from "./support/installed.js";
import { PARQUET_SAVES, parquetSaveRequests } from "./support/parquet-saves.js";
import { askSpark } from "./support/peer.js";

const TABLES_OF_A_FORMAT = 20;
/** Spark reads this text as null in place of the empty text. No table holds it. */
const UNUSED = "<null>";

const declared = (columns: Column[]) =>
  columns.map(({ name, type }) => `\`${name}\` ${sqlType(type)}`).join();

function sqlType(type: Type): string {
  if (typeof type === "string") return type;
  return "list" in type ? `array<${sqlType(type.list)}>` : `struct<${declared(type.fields)}>`;
}

/** Spark neither reads nor writes the blank line that is a row of one null. */
function withoutBlankLines({ format, columns, parts }: Table): Cell[][] {
  return parts.flat().filter((row) => format !== "csv" || columns.length > 1 || row[0] !== null);
}

/** In CSV it also trims spaces and control characters from each cell. */
function asSparkWrites(table: Table): Cell[][] {
  const trim = (cell: Cell) => (cell as string)?.replace(/^[^!-\uffff]+|[^!-\uffff]+$/g, "") ?? null;
  return withoutBlankLines(table).map((row) => (table.format === "csv" ? row.map(trim) : row));
}

describeSpark("SPARK_HOME", "exchanging files with Spark SQL", (home) => {
  const sc = sharedContext();
  const all = [
    ...fc.sample(tables("csv"), TABLES_OF_A_FORMAT),
    ...fc.sample(tables("json"), TABLES_OF_A_FORMAT),
  ];
  const cases = all.map((table, i) => [table.format, i, table] as const);
  let folder: string;
  let firstParquetSave: number;
  let answers: { error?: string; rows?: Cell[][] }[];
  let splitAnswers: object[];
  let hostAnswers: object[];
  let parquetAnswers: object[];

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "rdd-test-"));
    const requests = [];
    for (const [format, i, table] of cases) {
      const common = { format, schema: declared(table.columns) };
      await save(sc, table, join(folder, `ours-${i}`));
      // Without enforceSchema, Spark checks each part's header against the names.
      const csv = {
        header: true,
        escape: '"',
        multiLine: true,
        lineSep: "\n",
        nullValue: UNUSED,
        enforceSchema: false,
      };
      const options = { mode: "FAILFAST", ...(format === "csv" && csv) };
      requests.push(
        { ...common, path: join(folder, `ours-${i}`), options },
        {
          ...common,
          path: join(folder, `theirs-${i}`),
          options: table.gzip ? { compression: "gzip" } : {},
          rows: withMarksInside(table).parts.flat(),
        },
      );
    }
    firstParquetSave = requests.length;
    requests.push(...(await parquetSaveRequests(sc, folder)));
    const splitting = splitRequests(folder);
    const parquet = parquetReadRequests(folder);
    answers = await askSpark(home, folder, [...hostRequests, ...splitting, ...parquet, ...requests]);
    hostAnswers = answers.splice(0, hostRequests.length);
    splitAnswers = answers.splice(0, splitting.length);
    parquetAnswers = answers.splice(0, parquet.length);
  }, START_TIMEOUT_MS);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  testHosts(() => hostAnswers);
  testSplits(() => splitAnswers);
  testParquetReads(sc, () => ({ folder, answers: parquetAnswers }));

  test.each(cases)("Spark reads the %s that we save (%i)", (_, i, table) => {
    const { error, rows } = answers[2 * i];
    expect(error, JSON.stringify(table)).toBeUndefined();
    // It reads the largest file first.
    expect(canonical(toRows(rows, table)), JSON.stringify(table)).toEqual(
      canonical(withoutBlankLines(table)),
    );
  });

  test.for(PARQUET_SAVES)("Spark reads the Parquet that we save: $name", (save) => {
    const { error, rows } = answers[firstParquetSave + PARQUET_SAVES.indexOf(save)];
    expect(error).toBeUndefined();
    expect(canonical(rows)).toEqual(canonical(save.rows));
  });

  test.each(cases)("we read the %s that Spark saves (%i)", async (_, i, table) => {
    expect(answers[2 * i + 1]).toEqual({});
    const header = table.columns.map(({ name }) => name);
    const rows = await read(sc, table, join(folder, `theirs-${i}`), { header, separator: ",", escape: "\\" });
    expect(rows, JSON.stringify(table)).toEqual(asSparkWrites(withMarksInside(table)));
  });
});
