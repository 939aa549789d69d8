// PageRank over lines of "from to". The links are partitioned and cached once, so no round shuffles them again.
// Usage: rdd run pagerank.ts -- [PATHS]
import { fileURLToPath } from "node:url";
import { SparkContext } from "@rdd-ts/core";

const ROUNDS = 10;
const DAMPING = 0.85;

const [paths = fileURLToPath(new URL("data/links.txt", import.meta.url))] = process.argv.slice(2);
const sc = new SparkContext({ appName: "PageRank" });

const links = sc
  .textFile(paths)
  .map((line) => line.split(" "))
  .map(([from, to]) => [from, to])
  .groupByKey()
  .cache();

let ranks = links.mapValues(() => 1);
for (let round = 0; round < ROUNDS; round++) {
  const received = links
    .join(ranks)
    .flatMap(([, [targets, rank]]) =>
      targets.map((target): [string, number] => [target, rank / targets.length]),
    )
    .reduceByKey((a, b) => a + b);
  // A page that nothing links to receives nothing, but keeps a rank.
  ranks = links.fullOuterJoin(received).mapValues(([, sum]) => 1 - DAMPING + DAMPING * (sum ?? 0));
}

for (const [page, rank] of await ranks.top(10, (a, b) => a[1] - b[1]))
  console.log(`${page}: ${rank.toFixed(3)}`);
