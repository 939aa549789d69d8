import { HashPartitioner, type Ordering, type Partitioner, RangePartitioner } from "@rdd-ts/partitioners";
import type { PartitionerArgs } from "../runtime/kernels/shuffle.js";
import { type Sendable, Shipped } from "./compute.js";
import { areAlike, asShipped, isCurrent } from "./snapshots.js";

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
  isSampled = false,
): ShippedPartitioner {
  const { numPartitions, bounds, ascending } = onDriver;
  return { onDriver, args: { numPartitions, bounds, ascending, compare, isSampled } };
}

/** The user's code in a partitioner, as the driver has it now and as it was shipped. */
function userCodeOf({ onDriver, args }: ShippedPartitioner): [unknown, Shipped<unknown>] | undefined {
  if (args.custom instanceof Shipped) return [onDriver, args.custom];
  return args.compare instanceof Shipped
    ? [(onDriver as RangePartitioner<never>).compare, args.compare]
    : undefined;
}

/** Whether the partitioner on the driver still answers as the copy did that placed the keys. */
export function isUnchanged(partitioner: ShippedPartitioner): boolean {
  const code = userCodeOf(partitioner);
  return !code || isCurrent(...code);
}

/** A partitioner that answers as the one did that placed the keys. */
export async function partitionerAsShipped(partitioner: ShippedPartitioner): Promise<Partitioner<never>> {
  const { onDriver, args } = partitioner;
  const code = userCodeOf(partitioner);
  const snapshot = code && (await asShipped(...code));
  if (snapshot === code?.[0]) return onDriver;
  if (args.custom) return snapshot as Partitioner<never>;
  const { bounds, ascending } = onDriver as RangePartitioner<never>;
  return new RangePartitioner(bounds, { ascending, compare: snapshot as Ordering<never> });
}

export function samePartitioner(
  a: ShippedPartitioner | undefined,
  b: ShippedPartitioner | undefined,
): boolean {
  if (!a || !b || a.args.numPartitions !== b.args.numPartitions) return false;
  if (a.onDriver !== b.onDriver)
    return a.onDriver.equals?.(b.onDriver) === true && isUnchanged(a) && isUnchanged(b);
  // One object that was changed between its two uses places keys in two ways.
  const [first, second] = [userCodeOf(a), userCodeOf(b)];
  return !first || !second || areAlike(first[1], second[1]);
}

interface Partitioned {
  readonly numPartitions: number;
  readonly partitioner?: ShippedPartitioner;
}

/**
 * Spark's choice: the largest partitioner among the RDDs, unless it is ten times smaller than the largest RDD, and
 * smaller than a new one would be.
 * @param parallelism `spark.default.parallelism`, if it is set.
 */
export function defaultPartitioner(
  rdds: readonly Partitioned[],
  parallelism: number | undefined,
): ShippedPartitioner {
  const most = rdds.reduce((max, { numPartitions }) => Math.max(max, numPartitions), 0);
  const count = parallelism ?? most;
  let best: Partitioned | undefined;
  for (const rdd of rdds) if (rdd.partitioner && rdd.numPartitions > (best?.numPartitions ?? 0)) best = rdd;
  if (!best?.partitioner) return hashPartitioner(count);
  // Spark's own arithmetic: its rounding puts 50 and 5 less than a factor of ten apart.
  const isEligible = Math.log10(most) - Math.log10(best.numPartitions) < 1;
  return isEligible || best.numPartitions >= count ? best.partitioner : hashPartitioner(count);
}
