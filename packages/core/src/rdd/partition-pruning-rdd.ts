import { type Compute, passThrough } from "./compute.js";
import { NarrowDependency } from "./dependency.js";
import type { Origin } from "./operators.js";
import type { RDDNode } from "./rdd-node.js";

/** Its parent's partitions from `first` to `last`. The others are never computed. */
export class PartitionPruningRDD implements RDDNode {
  readonly numPartitions: number;
  readonly dependencies: readonly NarrowDependency<RDDNode>[];
  readonly compute: Compute;

  constructor(origin: Origin, parent: RDDNode, first: number, last: number) {
    this.numPartitions = last - first + 1;
    this.dependencies = [new NarrowDependency(parent, (partition) => [first + partition])];
    this.compute = passThrough(origin);
  }
}
