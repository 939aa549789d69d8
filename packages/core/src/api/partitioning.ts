import { HashPartitioner, type Partitioner, RangePartitioner } from "@rdd-ts/partitioners";
import { Consulted } from "../rdd/compute.js";
import type { Origin } from "../rdd/operators.js";
import {
  defaultPartitioner,
  hashPartitioner,
  rangePartitioner,
  type ShippedPartitioner,
} from "../rdd/partitioner.js";
import type { RDDNode } from "../rdd/rdd-node.js";
import { checkArgument, checkPartitionCount } from "./arguments.js";
import type { Driver } from "./driver/driver.js";
import { SparkProperties } from "./driver/spark-properties.js";
import { shipOrdering } from "./user-functions.js";

/** A number of hash partitions, or a partitioner. */
export type Partitioning<K> = number | Partitioner<K>;

/** What the user asked a key operator for, if anything. */
export type Asked = Partitioning<never> | undefined;

/** The partitioner of a key operator that is given none. The cores count for nothing here, unlike the property. */
export async function defaultPartitionerOf(
  { backend }: Driver,
  rdds: readonly RDDNode[],
): Promise<ShippedPartitioner> {
  const properties = new SparkProperties(await backend.capabilities.properties());
  return defaultPartitioner(rdds, properties.count("spark.default.parallelism"));
}

export function shipPartitioner(origin: Origin, partitioning: Asked): ShippedPartitioner | undefined {
  const { operator } = origin;
  if (partitioning === undefined) return undefined;
  if (typeof partitioning !== "object" || partitioning === null) {
    checkPartitionCount(operator, partitioning);
    return hashPartitioner(partitioning);
  }
  const { numPartitions, getPartition } = partitioning;
  const isPartitioner = typeof getPartition === "function" && numPartitions !== undefined;
  checkArgument(
    isPartitioner,
    operator,
    "a partitioner",
    "an object with numPartitions and getPartition",
    partitioning,
  );
  checkPartitionCount(operator, numPartitions);
  if (partitioning.constructor === HashPartitioner)
    return { onDriver: partitioning, args: { numPartitions } };
  if (partitioning.constructor === RangePartitioner) {
    const range = partitioning as RangePartitioner<never>;
    return rangePartitioner(range, shipOrdering(origin, range.compare));
  }
  const custom = new Consulted(partitioning, `${operator}'s partitioner`);
  return { onDriver: partitioning, args: { numPartitions, custom } };
}
