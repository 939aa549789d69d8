import { type Compute, passThrough } from "./compute.js";
import { NarrowDependency } from "./dependency.js";
import type { Origin } from "./operators.js";
import type { Locations, RDDNode } from "./rdd-node.js";
import { sliceOf } from "./slices.js";

/** Joins runs of its parent's partitions, to make at most `maxPartitions`. */
export class CoalescedRDD implements RDDNode {
  readonly numPartitions: number;
  readonly dependencies: readonly NarrowDependency<RDDNode>[];
  readonly compute: Compute;

  constructor(origin: Origin, parent: RDDNode, maxPartitions: number) {
    const total = parent.numPartitions;
    this.numPartitions = Math.min(maxPartitions, total);
    const runOf = (partition: number): number[] => {
      const [start, end] = sliceOf(partition, total, this.numPartitions);
      return Array.from({ length: end - start }, (_, i) => start + i);
    };
    this.dependencies = [new NarrowDependency(parent, runOf)];
    this.compute = passThrough(origin);
  }

  /** The hosts that the most partitions of the run prefer. */
  preferredLocations(_: number, ofParents: readonly Locations[]): Locations {
    const votes = new Map<string, number>();
    for (const host of ofParents.flat()) votes.set(host, (votes.get(host) ?? 0) + 1);
    const most = [...votes.values()].reduce((a, b) => Math.max(a, b), 0);
    return [...votes.keys()].filter((host) => votes.get(host) === most);
  }
}
