// Operators that bring together the values of each key of one RDD.

import {
  call,
  type Origin,
  originOf,
  type Sendable,
  shipSync,
  shipZero,
  type UserFunction,
} from "../../rdd/compute.js";
import {
  type Asked,
  defaultPlacement,
  type Partitioning,
  type Placement,
  placed,
  placementOf,
} from "../../rdd/partitioner.js";
import type { CombineArgs } from "../../runtime/kernels/combiners.js";
import { checkArgument } from "../arguments.js";
import { type Layout, type Lineage, narrow, Shuffle } from "../lineage/lazy-rdd.js";
import { derive } from "./derive.js";

/** One `[key, combiner]` per key. Values are combined before the shuffle, if one is needed, and again after it. */
export function combined(
  origin: Origin,
  pairs: Lineage | Layout,
  placement: Placement,
  how: Sendable<CombineArgs>,
): Layout {
  const source = placed(origin, pairs, placement, how);
  return narrow(source, call(origin, "combine", { ...how, combined: source instanceof Shuffle }), {
    placement,
  });
}

/** An RDD over `parents` whose layout depends on the partitioner: the one asked for, or Spark's default. */
export function byKey(
  origin: Origin,
  parents: readonly Lineage[],
  partitioning: Asked,
  define: (placement: Placement) => Layout,
  ids?: number,
): Lineage {
  const asked = placementOf(origin, partitioning);
  return derive(origin, parents, () => define(asked ?? defaultPlacement(parents)), ids);
}

/** The functions of `reduceByKey` and its relatives, under the names that their messages use. */
interface Combining {
  readonly zero?: readonly [unknown];
  readonly create?: UserFunction;
  readonly merge: UserFunction;
  readonly mergeCombiners?: UserFunction;
}

export function combineByKey(
  parent: Lineage,
  operator: string,
  given: Combining,
  partitioning: Asked,
): Lineage {
  const origin = originOf(operator);
  const hasTwo = "mergeCombiners" in given;
  const how = {
    zero: given.zero && shipZero(origin, given.zero[0]),
    create: "create" in given ? shipSync(origin, given.create as UserFunction, "first function") : undefined,
    merge: shipSync(origin, given.merge),
    mergeCombiners: hasTwo
      ? shipSync(origin, given.mergeCombiners as UserFunction, "last function")
      : undefined,
  };
  return byKey(origin, [parent], partitioning, (placement) => combined(origin, parent, placement, how));
}

export function checkRelativeSD(operator: string, relativeSD: number): void {
  const isValid = Number.isFinite(relativeSD) && relativeSD > 0.000017;
  checkArgument(isValid, operator, "relativeSD", "a number greater than 0.000017", relativeSD);
}

export function countApproxDistinctByKey(parent: Lineage, relativeSD: number, partitioning: Asked): Lineage {
  const origin = originOf("countApproxDistinctByKey");
  checkRelativeSD(origin.operator, relativeSD);
  const define = (placement: Placement): Layout => {
    const tallies = combined(origin, parent, placement, { distinctRelativeSD: relativeSD });
    return narrow(tallies, call(origin, "estimateDistinct", { relativeSD }), { placement });
  };
  return byKey(origin, [parent], partitioning, define, 2);
}

export function partitionBy(parent: Lineage, partitioning: Partitioning<never>): Lineage {
  const origin = originOf("partitionBy");
  checkArgument(
    partitioning !== undefined,
    "partitionBy",
    "its argument",
    "a number or a partitioner",
    partitioning,
  );
  return byKey(origin, [parent], partitioning, (placement) =>
    narrow(placed(origin, parent, placement), undefined, { placement }),
  );
}

function grouped(origin: Origin, pairs: Lineage | Layout, placement: Placement): Layout {
  return narrow(placed(origin, pairs, placement), call(origin, "groupByKey", {}), { placement });
}

export function groupByKey(parent: Lineage, partitioning: Asked): Lineage {
  const origin = originOf("groupByKey");
  return byKey(origin, [parent], partitioning, (placement) => grouped(origin, parent, placement));
}

export function groupBy(parent: Lineage, f: UserFunction, partitioning: Asked): Lineage {
  const origin = originOf("groupBy");
  const keyBy = call(origin, "keyBy", { f: shipSync(origin, f) });
  return byKey(
    origin,
    [parent],
    partitioning,
    (placement) => grouped(origin, narrow(parent, keyBy), placement),
    2,
  );
}
