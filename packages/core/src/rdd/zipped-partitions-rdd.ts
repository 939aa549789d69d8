import type { Compute } from "./compute.js";
import { NarrowDependency } from "./dependency.js";
import type { ShippedPartitioner } from "./partitioner.js";
import type { Locations, RDDNode } from "./rdd-node.js";

/** Computes each partition from the same partition of every parent: a zip, or a join of RDDs that are placed alike. */
export class ZippedPartitionsRDD implements RDDNode {
  readonly numPartitions: number;
  readonly dependencies: readonly NarrowDependency<RDDNode>[];

  constructor(
    parents: readonly RDDNode[],
    readonly compute: Compute,
    readonly partitioner?: ShippedPartitioner,
  ) {
    this.numPartitions = parents[0].numPartitions;
    this.dependencies = parents.map((parent) => new NarrowDependency(parent));
  }

  /** The hosts that suit every parent, or else those that suit any. */
  preferredLocations(_: number, ofParents: readonly Locations[]): Locations {
    const shared = ofParents[0].filter((host) => ofParents.every((hosts) => hosts.includes(host)));
    return shared.length > 0 ? shared : [...new Set(ofParents.flat())];
  }
}
