import type { Compute } from "./compute.js";
import { NarrowDependency } from "./dependency.js";
import type { ShippedPartitioner } from "./partitioner.js";
import type { RDDNode } from "./rdd-node.js";

/** Computes each partition from the same partition of its parent. */
export class MapPartitionsRDD implements RDDNode {
  readonly numPartitions: number;
  readonly dependencies: readonly NarrowDependency<RDDNode>[];
  readonly partitioner: ShippedPartitioner | undefined;
  readonly partition: RDDNode["partition"];

  constructor(
    parent: RDDNode,
    readonly compute: Compute,
    { partitioner, partition }: Pick<RDDNode, "partitioner" | "partition"> = {},
  ) {
    this.numPartitions = parent.numPartitions;
    this.dependencies = [new NarrowDependency(parent)];
    this.partitioner = partitioner;
    this.partition = partition;
  }
}
