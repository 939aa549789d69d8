// Operators that match the keys of several RDDs.
import { call, type Origin, originOf } from "../../rdd/compute.js";
import { type Asked, hashPlacement, type Placement, placed, placementOf } from "../../rdd/partitioner.js";
import type { JoinKind } from "../../runtime/spilling/hash-join.js";
import {
  type Layout,
  type Lineage,
  layoutOf,
  narrow,
  partitionsOf,
  Shuffle,
  type Source,
} from "../lineage/lazy-rdd.js";
import { byKey } from "./combining.js";
import { derive } from "./derive.js";

const KINDS = {
  join: "inner",
  leftOuterJoin: "left",
  rightOuterJoin: "right",
  fullOuterJoin: "full",
} as const;

export function joined(
  origin: Origin,
  kind: JoinKind,
  sides: readonly Source[],
  placement?: Placement,
): Layout {
  const bySize = sides.every((side) => side instanceof Shuffle);
  return narrow(sides, call(origin, "join", { kind, bySize }), { placement });
}

export function join(
  operator: keyof typeof KINDS,
  left: Lineage,
  right: Lineage,
  partitioning: Asked,
): Lineage {
  const origin = originOf(operator);
  const define = (placement: Placement): Layout => {
    const sides = [left, right].map((side) => placed(origin, side, placement));
    return joined(origin, KINDS[operator], sides, placement);
  };
  return byKey(origin, [left, right], partitioning, define, 3);
}

export function cogroup(parents: readonly Lineage[], partitioning: Asked): Lineage {
  const origin = originOf("cogroup");
  const define = (placement: Placement): Layout => {
    const sides = parents.map((side) => placed(origin, side, placement));
    return narrow(sides, call(origin, "cogroup", {}), { placement });
  };
  return byKey(origin, parents, partitioning, define, 2);
}

/** Subtraction follows its left side only. Spark would fail on a left side without partitions; here it gets one. */
export function leftPlacement(left: Lineage): Placement {
  return layoutOf(left).placement ?? hashPlacement(Math.max(1, partitionsOf(left)));
}

export function subtractByKey(left: Lineage, right: Lineage, partitioning: Asked): Lineage {
  const origin = originOf("subtractByKey");
  const asked = placementOf(origin, partitioning);
  return derive(origin, [left, right], () => {
    const placement = asked ?? leftPlacement(left);
    const keys = narrow(right, call(origin, "withValue", { value: null }), {
      placement: layoutOf(right).placement,
    });
    const sides = [placed(origin, left, placement), placed(origin, keys, placement, { reducer: "first" })];
    return joined(origin, "anti", sides, placement);
  });
}
