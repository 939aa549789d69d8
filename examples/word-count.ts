// The ten most frequent words of some text files.
// Usage: rdd run word-count.ts -- [FILE…]
import { fileURLToPath } from "node:url";
import { SparkContext } from "@rdd-ts/core";

const files = process.argv.slice(2);
const sc = new SparkContext({ appName: "word count" });

const top = await sc
  .textFile(files.length > 0 ? files : fileURLToPath(new URL("../LICENSE", import.meta.url)))
  .flatMap((line) => line.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])
  .map((word) => [word, 1])
  .reduceByKey((a, b) => a + b)
  .takeOrdered(10, ([wordA, a], [wordB, b]) => b - a || wordA.localeCompare(wordB));

for (const [word, count] of top) console.log(`${String(count).padStart(9)} ${word}`);
