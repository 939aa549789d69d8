import { HashPartitioner, type Partitioner, RangePartitioner } from "@rdd-ts/partitioners";
import { checkArgument, checkPartitionCount } from "../api/arguments.js";
import {
  type Layout,
  type Lineage,
  layoutOf,
  narrow,
  Shuffle,
  type Source,
} from "../api/lineage/lazy-rdd.js";
import type { CombineArgs } from "../runtime/kernels/combiners.js";
import type { PartitionerArgs } from "../runtime/kernels/shuffle.js";
import { call, type Origin, type Sendable, Shipped, shipOrdering } from "./compute.js";

/** A partitioner, and the arguments from which an executor rebuilds it. */
export interface Placement {
  readonly partitioner: Partitioner<never>;
  readonly args: Sendable<PartitionerArgs>;
}

/** A number of hash partitions, or a partitioner. */
export type Partitioning<K> = number | Partitioner<K>;

/** What the user asked a key operator for, if anything. */
export type Asked = Partitioning<never> | undefined;

export function hashPlacement(numPartitions: number): Placement {
  return { partitioner: new HashPartitioner(numPartitions), args: { numPartitions } };
}

export function rangePlacement(
  partitioner: RangePartitioner<never>,
  compare: Sendable<PartitionerArgs>["compare"],
): Placement {
  const { numPartitions, bounds, ascending } = partitioner;
  return { partitioner, args: { numPartitions, bounds, ascending, compare } };
}

export function placementOf(origin: Origin, partitioning: Asked): Placement | undefined {
  const { operator } = origin;
  if (partitioning === undefined) return undefined;
  if (typeof partitioning !== "object" || partitioning === null) {
    checkPartitionCount(operator, partitioning);
    return hashPlacement(partitioning);
  }
  const { numPartitions, getPartition } = partitioning;
  const isPartitioner = typeof getPartition === "function" && numPartitions !== undefined;
  checkArgument(
    isPartitioner,
    operator,
    "a partitioner",
    "an object with numPartitions and getPartition",
    partitioning,
  );
  checkPartitionCount(operator, numPartitions);
  if (partitioning.constructor === HashPartitioner)
    return { partitioner: partitioning, args: { numPartitions } };
  if (partitioning.constructor === RangePartitioner) {
    const range = partitioning as RangePartitioner<never>;
    return rangePlacement(range, shipOrdering(origin, range.compare));
  }
  const custom = new Shipped(partitioning, `${operator}'s partitioner`);
  return { partitioner: partitioning, args: { numPartitions, custom } };
}

export function samePlacement(a: Placement | undefined, b: Placement | undefined): boolean {
  if (!a || !b || a.args.numPartitions !== b.args.numPartitions) return false;
  if (a.partitioner !== b.partitioner) return a.partitioner.equals?.(b.partitioner) === true;
  // One object that was changed between its two uses places keys in two ways.
  const [first, second] = [a.args.custom, b.args.custom];
  if (!(first instanceof Shipped && second instanceof Shipped)) return true;
  return Buffer.compare(first.shipment.bytes, second.shipment.bytes) === 0;
}

/** Whether the partitioner on the driver still answers as the copy did that placed the keys. */
export function isUnchanged(origin: Origin, placement: Placement): boolean {
  return !placement.args.custom || samePlacement(placement, placementOf(origin, placement.partitioner));
}

/** Spark's choice: the largest partitioner among the inputs, unless it is ten times smaller than the largest input. */
export function defaultPlacement(inputs: readonly (Lineage | Layout)[]): Placement {
  const layouts = inputs.map(layoutOf);
  const most = layouts.reduce((max, { numPartitions }) => Math.max(max, numPartitions), 0);
  let best: Layout | undefined;
  for (const layout of layouts)
    if (layout.placement && layout.numPartitions > (best?.numPartitions ?? 0)) best = layout;
  // Spark's own arithmetic: its rounding puts 50 and 5 less than a factor of ten apart.
  if (best?.placement && Math.log10(most) - Math.log10(best.numPartitions) < 1) return best.placement;
  return hashPlacement(most);
}

/** The pairs of `source`, moved to where `placement` puts them, and combined on the way if `combining` is given. */
export function shuffled(
  origin: Origin,
  source: Lineage | Layout,
  placement: Placement,
  combining?: Sendable<CombineArgs>,
): Shuffle {
  const write = call(origin, "shuffle", {
    ...placement.args,
    ...combining,
    combining: combining !== undefined,
  });
  return new Shuffle(origin, narrow(source, write), placement.partitioner.numPartitions);
}

/** The pairs of `source` where `placement` puts them, without a shuffle if they are there already. */
export function placed(
  origin: Origin,
  source: Lineage | Layout,
  placement: Placement,
  combining?: Sendable<CombineArgs>,
): Source {
  return samePlacement(layoutOf(source).placement, placement)
    ? source
    : shuffled(origin, source, placement, combining);
}
