const table = (files, columns, delimiter = ",") =>
  `read_csv('${files}', columns = {${columns}}, delim = '${delimiter}', header = false, auto_detect = false)`;

const lines = (files) => table(files, "line: 'VARCHAR'");
const orders = table(
  "orders.csv",
  "id: 'INT', customer: 'INT', product: 'VARCHAR', day: 'INT', cents: 'INT'",
);
const customers = table("customers.csv", "id: 'INT', name: 'VARCHAR', country: 'VARCHAR'");

const countWords = (files) =>
  `SELECT word, count(*) FROM (SELECT unnest(string_split(line, ' ')) AS word FROM ${lines(files)}) GROUP BY word`;

const pageRankRound = `
  CREATE OR REPLACE TABLE ranks AS
  SELECT target AS page, 0.15 + 0.85 * sum(rank / degree) AS rank
  FROM links JOIN ranks ON source = page GROUP BY target;`;

export const queries = {
  wordCount: countWords("text.txt"),
  logs: `
    SELECT path, sum(bytes)
    FROM read_ndjson('logs.jsonl', columns = {path: 'VARCHAR', status: 'INT', bytes: 'INT'})
    WHERE status = 200 GROUP BY path`,
  sort: `SELECT line FROM ${lines("records.txt")} ORDER BY left(line, 10)`,
  join: `SELECT country, sum(cents) FROM ${orders} o JOIN ${customers} c ON o.customer = c.id GROUP BY country`,
  pageRank: `
    CREATE TABLE links AS
    SELECT *, count(*) OVER (PARTITION BY source) AS degree
    FROM ${table("edges.txt", "source: 'INT', target: 'INT'", " ")};
    CREATE TABLE ranks AS SELECT DISTINCT source AS page, 1::DOUBLE AS rank FROM links;
    ${pageRankRound.repeat(10)}
    SELECT page, rank FROM ranks`,
  objectRecords: `SELECT customer, list_sum(arg_max(cents, id, 3)) FROM ${orders} GROUP BY customer`,
  tupleKeys: `SELECT product || ',' || day, sum(cents) FROM ${orders} GROUP BY product, day`,
  smallFiles: countWords("*.txt"),
  csv: "SELECT store, sum(amount) FROM read_csv('sales.csv', types = {amount: 'DOUBLE'}) GROUP BY store",
};
