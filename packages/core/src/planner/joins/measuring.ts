import type { Compute } from "../../rdd/compute.js";
import { NarrowDependency } from "../../rdd/dependency.js";
import { allPartitions, type RDDNode } from "../../rdd/rdd-node.js";

/** What the rules for joins need of the driver. */
export interface Measuring {
  /** Runs a job, and gives its records. */
  gather<T>(rdd: RDDNode, partitions?: readonly number[]): Promise<T[]>;
  parallelism(): Promise<number>;
  /** If not, a task has fetched its inputs by the time that it learns their sizes. */
  readonly hasLazyInputs: boolean;
}

/** One partition, which reads every partition of some shuffles. Their map output stays for whichever plan follows. */
export function overAllPartitions(shuffled: readonly RDDNode[], compute: Compute): RDDNode {
  const dependencies = shuffled.map((rdd) => new NarrowDependency(rdd, () => allPartitions(rdd)));
  return { numPartitions: 1, dependencies, compute };
}

export function showBytes(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
