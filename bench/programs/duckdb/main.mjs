// main.mjs INSTALL_DIR THREADS PROGRAM INPUT OUTPUT
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { timed } from "../timed.mjs";
import { queries } from "./queries.mjs";

const [installDir, threads, program, input, output] = process.argv.slice(2);
const { DuckDBInstance } = createRequire(`${installDir}/`)("@duckdb/node-api");

// The queries name their files relative to the input folder.
process.chdir(input);
const instance = await DuckDBInstance.create(":memory:", { threads, temp_directory: `${output}/spill` });
const connection = await instance.connect();
await timed(output, async () => {
  if (program !== "sort") return (await connection.runAndReadAll(queries[program])).getRows();
  mkdirSync(`${output}/saved`);
  const file = `${output}/saved/part-00000`.replaceAll("'", "''");
  await connection.run(`COPY (${queries.sort}) TO '${file}' (FORMAT csv, HEADER false)`);
  return undefined;
});
