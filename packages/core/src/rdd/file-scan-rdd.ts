import type { FilePartition } from "../runtime/kernels/reading.js";
import type { Compute } from "./compute.js";
import type { ShippedPartitioner } from "./partitioner.js";
import type { Locations, RDDNode } from "./rdd-node.js";

/** Reads splits of files, in any format. It does the work of Spark's `HadoopRDD` too. */
export class FileScanRDD implements RDDNode {
  readonly dependencies = [];

  constructor(
    readonly compute: Compute,
    private readonly partitions: readonly FilePartition[],
    /** All that were listed, even the empty ones, which have no split. */
    readonly files: readonly string[],
    /** By partition. */
    private readonly locations: readonly Locations[],
    readonly partitioner?: ShippedPartitioner,
  ) {}

  get numPartitions(): number {
    return this.partitions.length;
  }

  partition(index: number): FilePartition {
    return this.partitions[index];
  }

  preferredLocations(partition: number): Locations {
    return this.locations[partition];
  }
}
