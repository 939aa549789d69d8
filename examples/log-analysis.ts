// Requests, failures and mean time per path, from JSON Lines. Lines that are not JSON are counted and skipped.
// Usage: rdd run log-analysis.ts -- [PATHS]
import { fileURLToPath } from "node:url";
import { SparkContext } from "@rdd-ts/core";

interface Request {
  ip: string;
  path: string;
  status: number;
  millis: number;
}

const [paths = fileURLToPath(new URL("data/requests.jsonl", import.meta.url))] = process.argv.slice(2);
const sc = new SparkContext({ appName: "log analysis" });

const skipped = sc.accumulator(0);
const requests = sc.jsonFile<Request>(paths, { badRecords: "skip", skipped }).cache();

const byPath = await requests
  .map(({ path, status, millis }) => [path, { count: 1, failures: status >= 500 ? 1 : 0, millis }])
  .reduceByKey((a, b) => ({
    count: a.count + b.count,
    failures: a.failures + b.failures,
    millis: a.millis + b.millis,
  }))
  .sortByKey()
  .collect();
const visitors = await requests
  .map(({ ip }) => ip)
  .distinct()
  .count();

for (const [path, { count, failures, millis }] of byPath) {
  console.log(`${path}: ${count} requests, ${failures} failed, ${Math.round(millis / count)} ms on average`);
}
console.log(`visitors: ${visitors}, unreadable lines: ${skipped.value}`);
