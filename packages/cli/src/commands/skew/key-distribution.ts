import { HashPartitioner, type Partitioner, RangePartitioner, type RDD } from "@rdd-ts/core";
import { compareKeys } from "@rdd-ts/partitioners";
import { sum } from "../../ui/statistics.js";
import type { SkewFlags } from "./flags.js";

/** Where a partitioner sends the records. */
export interface Spread {
  readonly partitioner: "hash" | "range";
  readonly records: number;
  readonly distinctKeys: number;
  /** Those whose key, or a part of it, is missing or null. */
  readonly recordsWithoutKey: number;
  readonly partitions: readonly { records: number; keys: number }[];
  /** The largest key of each range but the last. */
  readonly bounds?: readonly unknown[];
  readonly hottestKeys: readonly { key: unknown; records: number; partition: number }[];
}

type Pairs = RDD<[unknown, number]>;
type Tally = [records: number, keys: number, withoutKey: number];

/** Sorts before making any other RDD, as a program would: the next RDD's id seeds the sampling. */
async function partitionerOf(pairs: Pairs, { partitioner, numPartitions }: SkewFlags): Promise<Partitioner> {
  if (partitioner === "range")
    return (await pairs.sortByKey(true, numPartitions).getPartitioner()) as Partitioner;
  return new HashPartitioner(numPartitions ?? Math.max(1, await pairs.getNumPartitions()));
}

export async function measure(pairs: Pairs, flags: SkewFlags): Promise<Spread> {
  const partitioner = await partitionerOf(pairs, flags);
  const isTuple = (flags.key?.length ?? 0) > 1;
  const counts = pairs.reduceByKey((a, b) => a + b);
  const tallies = await counts
    .map(([key, records]): [number, Tally] => {
      const isMissing = isTuple ? (key as unknown[]).includes(null) : key === null;
      return [partitioner.getPartition(key), [records, 1, isMissing ? records : 0]];
    })
    .reduceByKey((a, b): Tally => [a[0] + b[0], a[1] + b[1], a[2] + b[2]])
    .collectAsMap();
  const hottest = await counts.takeOrdered(flags.top, (a, b) => b[1] - a[1] || compareKeys(a[0], b[0]));
  const total = (field: number): number => sum(Array.from(tallies.values(), (tally) => tally[field]));
  return {
    partitioner: flags.partitioner,
    records: total(0),
    distinctKeys: total(1),
    recordsWithoutKey: total(2),
    partitions: Array.from({ length: partitioner.numPartitions }, (_, i) => {
      const [records, keys] = tallies.get(i) ?? [0, 0];
      return { records, keys };
    }),
    bounds: partitioner instanceof RangePartitioner ? partitioner.bounds : undefined,
    hottestKeys: hottest.map(([key, records]) => ({
      key,
      records,
      partition: partitioner.getPartition(key),
    })),
  };
}
