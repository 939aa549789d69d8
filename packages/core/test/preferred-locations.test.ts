import { expect, test } from "vitest";
import { preferredLocations } from "../src/planner/preferred-locations.js";
import { CartesianRDD } from "../src/rdd/cartesian-rdd.js";
import { CoalescedRDD } from "../src/rdd/coalesced-rdd.js";
import { passThrough } from "../src/rdd/compute.js";
import { FileScanRDD } from "../src/rdd/file-scan-rdd.js";
import { MapPartitionsRDD } from "../src/rdd/map-partitions-rdd.js";
import { hashPartitioner } from "../src/rdd/partitioner.js";
import type { RDDNode } from "../src/rdd/rdd-node.js";
import { ShuffledRDD } from "../src/rdd/shuffled-rdd.js";
import { StoredRDD } from "../src/rdd/stored-rdd.js";
import { UnionRDD } from "../src/rdd/union-rdd.js";
import { ZippedPartitionsRDD } from "../src/rdd/zipped-partitions-rdd.js";
import { testContext, testFile, upTo } from "./support/context.js";

const origin = { operator: "map", label: "map" } as const;
const compute = passThrough(origin);

/** A partition for each word, on a host for each letter. */
const scan = (...words: string[]) =>
  new FileScanRDD(
    compute,
    words.map(() => ({ splits: [] })),
    [],
    words.map((word) => [...word]),
  );
const wordsOf = (rdd: RDDNode) => upTo(rdd.numPartitions).map((i) => preferredLocations(rdd, i).join(""));

test.each<[string, RDDNode, string[]]>([
  ["a map", new MapPartitionsRDD(scan("ab", ""), compute), ["ab", ""]],
  ["a persisted RDD", new StoredRDD(origin, scan("ab")), ["ab"]],
  ["a union", new UnionRDD(origin, [scan("a", "b"), scan("c")]), ["a", "b", "c"]],
  ["a zip", new ZippedPartitionsRDD([scan("ab", "a", ""), scan("bc", "c", "d")], compute), ["b", "ac", "d"]],
  ["a product", new CartesianRDD(origin, scan("ab"), scan("bc", "")), ["abc", "ab"]],
  ["a coalesce", new CoalescedRDD(origin, scan("ab", "bc", "", "de", "", ""), 3), ["b", "de", ""]],
  ["a shuffle", new ShuffledRDD(origin, scan("a"), hashPartitioner(1)), [""]],
])("the locations of %s", (_, rdd, words) => {
  expect(wordsOf(rdd)).toEqual(words);
});

test("a lineage may be deep, and use each RDD twice", () => {
  let rdd: RDDNode = scan("a");
  for (let i = 0; i < 20_000; i++) rdd = new ZippedPartitionsRDD([rdd, rdd], compute);
  expect(wordsOf(rdd)).toEqual(["a"]);
});

test("local files have none, and a partition must exist", async () => {
  const lines = testContext().textFile(testFile("a.txt", "a\nb\n"), 2);
  const [first] = await lines.getPartitions();
  expect([await lines.preferredLocations(first), await lines.preferredLocations(1)]).toEqual([[], []]);
  for (const partition of [2, -1, 0.5, undefined])
    await expect(lines.preferredLocations(partition)).rejects.toThrow("its index, which is below 2");
});
