import { type Compute, passThrough } from "./compute.js";
import { NarrowDependency } from "./dependency.js";
import type { Origin } from "./operators.js";
import type { RDDNode } from "./rdd-node.js";

/** The partitions of its parents, one parent after another. */
export class UnionRDD implements RDDNode {
  readonly numPartitions: number = 0;
  readonly dependencies: NarrowDependency<RDDNode>[] = [];
  readonly compute: Compute;
  private readonly starts: number[] = [];

  constructor(origin: Origin, parents: readonly RDDNode[]) {
    for (const parent of parents) {
      const [start, end] = [this.numPartitions, this.numPartitions + parent.numPartitions];
      const inRange = (partition: number): number[] =>
        partition >= start && partition < end ? [partition - start] : [];
      this.dependencies.push(new NarrowDependency(parent, inRange));
      this.starts.push(start);
      this.numPartitions = end;
    }
    this.compute = passThrough(origin);
  }

  dependencyOf(partition: number): number {
    return this.starts.findLastIndex((start) => start <= partition);
  }
}
