/**
 * The graph of RDDs, as the RDD paper gives it. Each kind of node is a small class in this folder.
 *
 * One public operator may make several nodes. `words.map(toPair).reduceByKey(add)` is
 *
 *     MapPartitionsRDD   kernel "combine"     merges the combiners of each key
 *     ShuffledRDD                             a ShuffleDependency on…
 *     MapPartitionsRDD   kernel "shuffle"     combines, and tags each pair with its partition
 *     MapPartitionsRDD   kernel "map"
 *
 * Nodes only describe work. The planner cuts them into stages, and the runtime runs their kernels.
 */

import type { ComputeDataset, StorageLevel } from "@rdd-ts/scheduler/internal";
import type { Compute } from "./compute.js";
import type { Dependency } from "./dependency.js";
import type { Origin } from "./operators.js";
import type { ShippedPartitioner } from "./partitioner.js";

/** Hosts, the best first. `hdfs_cache_HOST` is one that has the bytes in memory. */
export type Locations = readonly string[];

export interface RDDNode {
  readonly numPartitions: number;
  /** What `compute` is told about one partition, such as its file splits. */
  partition?(index: number): unknown;
  readonly dependencies: readonly Dependency<RDDNode>[];
  /** The one dependency that a partition reads, for a node that may have too many to ask each. */
  dependencyOf?(partition: number): number;
  /**
   * The hosts near which a partition is best computed, given those of each partition that it reads. By default they
   * are the first of those that has any.
   */
  preferredLocations?(partition: number, ofParents: readonly Locations[]): Locations;
  /** Makes a partition from those of the parents, and says which operator the node belongs to. */
  readonly compute: Compute;
  /** Set if every key is known to be in the partition that this gives. */
  readonly partitioner?: ShippedPartitioner;
}

/** The RDD that a user holds. It stands for a node that is made later, or replaced by a checkpoint. */
export interface UserRDD extends RDDNode {
  readonly origin: Origin;
  readonly resolved: RDDNode;
  readonly storageLevel: StorageLevel | undefined;
  /** The dataset that holds its partitions, once it is persisted and a job has used it. */
  planned: ComputeDataset | undefined;
}

export function allPartitions({ numPartitions }: RDDNode): number[] {
  return Array.from({ length: numPartitions }, (_, partition) => partition);
}

export function isUserRDD(rdd: RDDNode): rdd is UserRDD {
  return "resolved" in rdd;
}
