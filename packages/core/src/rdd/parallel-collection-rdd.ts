import type { Compute } from "./compute.js";
import type { RDDNode } from "./rdd-node.js";

/** A partition for each of some slices that the driver holds. */
export class ParallelCollectionRDD implements RDDNode {
  readonly dependencies = [];

  constructor(
    readonly compute: Compute,
    private readonly slices: readonly unknown[],
  ) {}

  get numPartitions(): number {
    return this.slices.length;
  }

  partition(index: number): unknown {
    return this.slices[index];
  }
}
