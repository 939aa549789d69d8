import { HashPartitioner, type Partitioner, type RangePartitioner } from "@rdd-ts/partitioners";
import type { PartitionerArgs } from "../runtime/kernels/shuffle.js";
import { type Sendable, Shipped } from "./compute.js";

/** A partitioner, and the arguments from which an executor rebuilds it. */
export interface ShippedPartitioner {
  readonly onDriver: Partitioner<never>;
  readonly args: Sendable<PartitionerArgs>;
}

export function hashPartitioner(numPartitions: number): ShippedPartitioner {
  return { onDriver: new HashPartitioner(numPartitions), args: { numPartitions } };
}

export function rangePartitioner(
  onDriver: RangePartitioner<never>,
  compare: Sendable<PartitionerArgs>["compare"],
): ShippedPartitioner {
  const { numPartitions, bounds, ascending } = onDriver;
  return { onDriver, args: { numPartitions, bounds, ascending, compare } };
}

export function samePartitioner(
  a: ShippedPartitioner | undefined,
  b: ShippedPartitioner | undefined,
): boolean {
  if (!a || !b || a.args.numPartitions !== b.args.numPartitions) return false;
  if (a.onDriver !== b.onDriver) return a.onDriver.equals?.(b.onDriver) === true;
  // One object that was changed between its two uses places keys in two ways.
  const [first, second] = [a.args.custom, b.args.custom];
  if (!(first instanceof Shipped && second instanceof Shipped)) return true;
  return Buffer.compare(first.shipment.bytes, second.shipment.bytes) === 0;
}

interface Partitioned {
  readonly numPartitions: number;
  readonly partitioner?: ShippedPartitioner;
}

/** Spark's choice: the largest partitioner among the RDDs, unless it is ten times smaller than the largest RDD. */
export function defaultPartitioner(rdds: readonly Partitioned[]): ShippedPartitioner {
  const most = rdds.reduce((max, { numPartitions }) => Math.max(max, numPartitions), 0);
  let best: Partitioned | undefined;
  for (const rdd of rdds) if (rdd.partitioner && rdd.numPartitions > (best?.numPartitions ?? 0)) best = rdd;
  // Spark's own arithmetic: its rounding puts 50 and 5 less than a factor of ten apart.
  if (best?.partitioner && Math.log10(most) - Math.log10(best.numPartitions) < 1) return best.partitioner;
  return hashPartitioner(most);
}
