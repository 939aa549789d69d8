import { basename } from "node:path";
import { callSite } from "@rdd-ts/scheduler/internal";

/**
 * The operators that make an RDD, each with the number of RDDs that Spark's version of it creates. Our ids advance as
 * Spark's do, because an RDD's id seeds the sampling of range bounds.
 */
export const SPARK_RDDS_CREATED = {
  ...{ parallelize: 1, makeRDD: 1, emptyRDD: 1, range: 2 },
  ...{ hadoopFile: 1, newAPIHadoopFile: 1, binaryFiles: 1, binaryRecords: 2, wholeTextFiles: 2 },
  ...{ textFile: 2, jsonFile: 2, csvFile: 2, objectFile: 2, formatFile: 2, skippedRecords: 1 },
  ...{ parquetFile: 2, sequenceFile: 2 },
  ...{ map: 1, mapAsync: 1, flatMap: 1, filter: 1, keyBy: 1, zipWithIndex: 1, zipWithUniqueId: 1 },
  ...{ keys: 1, values: 1, mapValues: 1, flatMapValues: 1, filterByRange: 1 },
  ...{ mapPartitions: 1, mapPartitionsWithIndex: 1, glom: 1, pipe: 1, coalesce: 1, repartition: 4 },
  ...{ union: 1, concat: 1, cartesian: 1, zip: 1, zipPartitions: 1 },
  ...{ distinct: 3, subtract: 4, intersection: 6 },
  ...{ sample: 1, sampleByKey: 1, sampleByKeyExact: 2, randomSplit: 1, shuffle: 3, batch: 1 },
  ...{ partitionBy: 1, reduceByKey: 1, foldByKey: 1, aggregateByKey: 1, combineByKey: 1 },
  ...{ groupByKey: 1, groupBy: 2, countApproxDistinctByKey: 2, subtractByKey: 1, cogroup: 2 },
  ...{ groupWith: 2, join: 3, leftOuterJoin: 3, rightOuterJoin: 3, fullOuterJoin: 3 },
  ...{ repartitionAndSortWithinPartitions: 1, sortByKey: 3, sortBy: 5 },
};

export type Transformation = keyof typeof SPARK_RDDS_CREATED;

export type Action =
  | ("collect" | "toLocalIterator" | "take" | "first" | "isEmpty" | "takeSample")
  | ("takeOrdered" | "top" | "min" | "max")
  | ("count" | "reduce" | "treeReduce" | "fold" | "aggregate" | "treeAggregate")
  | ("foreach" | "foreachPartition" | "runJob")
  | ("countByValue" | "countByKey" | "collectAsMap" | "reduceByKeyLocally" | "lookup")
  | ("sum" | "mean" | "variance" | "stdev" | "sampleVariance" | "sampleStdev" | "stats" | "histogram")
  | (
      | "countApprox"
      | "sumApprox"
      | "meanApprox"
      | "countApproxDistinct"
      | "countByValueApprox"
      | "countByKeyApprox"
    )
  | (
      | "getNumPartitions"
      | "getPartitions"
      | "getPartitioner"
      | "preferredLocations"
      | "toDebugString"
      | "explain"
      | "dependencies"
    )
  | ("checkpoint" | "localCheckpoint" | `saveAs${string}File`);

export type Operator = Transformation | Action;

/** A public method, and the line of the user's program that called it. */
export interface Origin<Name extends Operator = Operator> {
  readonly operator: Name;
  /** Such as `reduceByKey at main.ts:7`. It is only ever shown: nothing may depend on its text. */
  readonly label: string;
}

/** Call it before the first `await`, while the user's frame is on the stack. */
export function originOf<Name extends Operator>(operator: Name): Origin<Name> {
  const site = callSite();
  return { operator, label: site ? `${operator} at ${basename(site)}` : operator };
}

/** What `setName` has called the RDD of each origin. The optimiser rebuilds nodes, but keeps their origins. */
export const rddNames = new WeakMap<Origin, string>();
