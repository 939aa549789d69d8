// Operators that bring together the values of each key of one RDD.

import { kernel, passThrough, type Sendable } from "../../rdd/compute.js";
import { MapPartitionsRDD } from "../../rdd/map-partitions-rdd.js";
import { type Origin, originOf, type Transformation } from "../../rdd/operators.js";
import type { ShippedPartitioner } from "../../rdd/partitioner.js";
import type { RDDNode } from "../../rdd/rdd-node.js";
import { partitioned, ShuffledRDD } from "../../rdd/shuffled-rdd.js";
import type { CombineArgs } from "../../runtime/kernels/combiners.js";
import { checkArgument } from "../arguments.js";
import type { LazyRDD } from "../lineage/lazy-rdd.js";
import { type Asked, defaultPartitionerOf, type Partitioning, shipPartitioner } from "../partitioning.js";
import { shipSync, shipZero, type UserFunction } from "../user-functions.js";
import { derive } from "./derive.js";

/** One `[key, combiner]` per key. Values are combined before the shuffle, if one is needed, and again after it. */
export function combined(
  origin: Origin,
  pairs: RDDNode,
  partitioner: ShippedPartitioner,
  how: Sendable<CombineArgs>,
): RDDNode {
  const source = partitioned(origin, pairs, partitioner, how);
  const combine = kernel(origin, "combine", { ...how, combined: source instanceof ShuffledRDD });
  return new MapPartitionsRDD(source, combine, { partitioner });
}

/** An RDD over `parents` whose node depends on the partitioner: the one asked for, or Spark's default. */
export function byKey(
  origin: Origin<Transformation>,
  parents: readonly LazyRDD[],
  partitioning: Asked,
  define: (partitioner: ShippedPartitioner) => RDDNode,
): LazyRDD {
  const asked = shipPartitioner(origin, partitioning);
  return derive(origin, parents, async ({ driver }) =>
    define(asked ?? (await defaultPartitionerOf(driver, parents))),
  );
}

/** The functions of `reduceByKey` and its relatives, under the names that their messages use. */
interface Combining {
  readonly zero?: readonly [unknown];
  readonly create?: UserFunction;
  readonly merge: UserFunction;
  readonly mergeCombiners?: UserFunction;
}

export function combineByKey(
  parent: LazyRDD,
  operator: Transformation,
  given: Combining,
  partitioning: Asked,
): LazyRDD {
  const origin = originOf(operator);
  const hasTwo = "mergeCombiners" in given;
  const how = {
    zero: given.zero && shipZero(origin, given.zero[0]),
    create: "create" in given ? shipSync(origin, given.create as UserFunction, "first function") : undefined,
    merge: shipSync(origin, given.merge),
    mergeCombiners: hasTwo
      ? shipSync(origin, given.mergeCombiners as UserFunction, "last function")
      : undefined,
  };
  return byKey(origin, [parent], partitioning, (partitioner) => combined(origin, parent, partitioner, how));
}

export function checkRelativeSD(operator: string, relativeSD: number): void {
  const isValid = Number.isFinite(relativeSD) && relativeSD > 0.000017;
  checkArgument(isValid, operator, "relativeSD", "a number greater than 0.000017", relativeSD);
}

export function countApproxDistinctByKey(parent: LazyRDD, relativeSD: number, partitioning: Asked): LazyRDD {
  const origin = originOf("countApproxDistinctByKey");
  checkRelativeSD(origin.operator, relativeSD);
  const define = (partitioner: ShippedPartitioner): RDDNode => {
    const tallies = combined(origin, parent, partitioner, { distinctRelativeSD: relativeSD });
    return new MapPartitionsRDD(tallies, kernel(origin, "estimateDistinct", { relativeSD }), { partitioner });
  };
  return byKey(origin, [parent], partitioning, define);
}

export function partitionBy(parent: LazyRDD, partitioning: Partitioning<never>): LazyRDD {
  const origin = originOf("partitionBy");
  checkArgument(
    partitioning !== undefined,
    "partitionBy",
    "its argument",
    "a number or a partitioner",
    partitioning,
  );
  const define = (partitioner: ShippedPartitioner): RDDNode =>
    new MapPartitionsRDD(partitioned(origin, parent, partitioner), passThrough(origin), { partitioner });
  return byKey(origin, [parent], partitioning, define);
}

function grouped(origin: Origin, pairs: RDDNode, partitioner: ShippedPartitioner): RDDNode {
  const source = partitioned(origin, pairs, partitioner);
  return new MapPartitionsRDD(source, kernel(origin, "groupByKey", {}), { partitioner });
}

export function groupByKey(parent: LazyRDD, partitioning: Asked): LazyRDD {
  const origin = originOf("groupByKey");
  return byKey(origin, [parent], partitioning, (partitioner) => grouped(origin, parent, partitioner));
}

export function groupBy(parent: LazyRDD, f: UserFunction, partitioning: Asked): LazyRDD {
  const origin = originOf("groupBy");
  const keyBy = kernel(origin, "keyBy", { f: shipSync(origin, f) });
  return byKey(origin, [parent], partitioning, (partitioner) =>
    grouped(origin, new MapPartitionsRDD(parent, keyBy), partitioner),
  );
}
