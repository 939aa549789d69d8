// A map task must not pay for the reduce partitions that it does not write to.
import { RangePartitioner } from "@rdd-ts/partitioners";
import { expect, test } from "vitest";
import { sharedContext, upTo } from "./support/context.js";

const sc = sharedContext();
const MAPS = 40;
const pairs = () => sc.range(0, MAPS, 1, MAPS).map((n): [number, number] => [n, n]);

test.each([true, false])("a range partitioner only searches its bounds, ascending: %s", async (ascending) => {
  const comparisons = sc.accumulator(0);
  const compare = (a: number, b: number) => comparisons.add(1) ?? a - b;
  const partitioner = new RangePartitioner(upTo(4095), { ascending, compare });
  const onDriver = comparisons.value;
  const found = await sc.runJob(pairs().partitionBy(partitioner), (rows) => [...rows], [
    ascending ? 7 : 4088,
  ]);
  expect(found).toEqual([[[7, 7]]]);
  expect(comparisons.value - onDriver).toBe(MAPS * 12);
});

/** Counts the copies that are made of it, and its calls. */
function tablePartitioner(keys: number) {
  const [copies, calls] = [sc.accumulator(0), sc.accumulator(0)];
  const partitioner = {
    numPartitions: keys,
    table: new Map(upTo(keys).map((key) => [key, keys - 1 - key])),
    isUsed: false,
    getPartition(key: number) {
      if (!this.isUsed) copies.add(1);
      this.isUsed = true;
      calls.add(1);
      return this.table.get(key);
    },
  };
  return { partitioner, copies, calls };
}

test.each([
  ["a large partitioner is built once for each executor", 50_000, [1, 2]],
  ["a small partitioner is copied for each task", MAPS, [MAPS]],
])("%s", async (_, keys, expected) => {
  const { partitioner, copies, calls } = tablePartitioner(keys);
  expect(await sc.runJob(pairs().partitionBy(partitioner), (rows) => [...rows], [keys - 8])).toEqual([
    [[7, 7]],
  ]);
  expect(expected).toContain(copies.value);
  expect(calls.value).toBe(MAPS);
});
