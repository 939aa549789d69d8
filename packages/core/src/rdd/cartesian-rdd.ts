import { type Compute, kernel } from "./compute.js";
import { NarrowDependency } from "./dependency.js";
import type { Origin } from "./operators.js";
import type { Locations, RDDNode } from "./rdd-node.js";

/** A partition for each pair of its parents' partitions. */
export class CartesianRDD implements RDDNode {
  readonly numPartitions: number;
  readonly dependencies: readonly NarrowDependency<RDDNode>[];
  readonly compute: Compute;

  constructor(origin: Origin, left: RDDNode, right: RDDNode) {
    const width = right.numPartitions;
    this.numPartitions = left.numPartitions * width;
    this.dependencies = [
      new NarrowDependency(left, (partition) => [Math.floor(partition / width)]),
      new NarrowDependency(right, (partition) => [partition % width]),
    ];
    this.compute = kernel(origin, "cartesian", {});
  }

  preferredLocations(_: number, ofParents: readonly Locations[]): Locations {
    return [...new Set(ofParents.flat())];
  }
}
