// Operators that treat whole records as keys.

import { call, type Origin, originOf } from "../../rdd/compute.js";
import {
  type Asked,
  defaultPlacement,
  hashPlacement,
  placementOf,
  samePlacement,
  shuffled,
} from "../../rdd/partitioner.js";
import { checkPartitionCount } from "../arguments.js";
import { type Layout, type Lineage, layoutOf, narrow, partitionsOf } from "../lineage/lazy-rdd.js";
import { combined } from "./combining.js";
import { derive } from "./derive.js";
import { joined, leftPlacement } from "./joins.js";

function asKeys(origin: Origin, records: Lineage, value: number | null): Layout {
  return narrow(records, call(origin, "keyWith", { value }));
}

export function distinct(parent: Lineage, numPartitions: number | undefined): Lineage {
  const origin = originOf("distinct");
  checkPartitionCount("distinct", numPartitions);
  const define = (): Layout => {
    const count = numPartitions ?? partitionsOf(parent);
    // Equal pairs have equal keys, so under a partitioner they are together already.
    const placement = count === partitionsOf(parent) ? layoutOf(parent).placement : undefined;
    const pairs = { ...asKeys(origin, parent, null), placement };
    const unique = combined(origin, pairs, placement ?? hashPlacement(count), { reducer: "first" });
    return narrow(unique, call(origin, "keys", {}), { placement });
  };
  return derive(origin, [parent], define, 3);
}

/** Each side marks its records with a bit; those that end up with both are kept. */
export function intersection(left: Lineage, right: Lineage, partitioning: Asked): Lineage {
  const origin = originOf("intersection");
  const asked = placementOf(origin, partitioning);
  const define = (): Layout => {
    const marked = [asKeys(origin, left, 1), asKeys(origin, right, 2)];
    const placement = asked ?? defaultPlacement(marked);
    const sides = marked.map((side) => shuffled(origin, side, placement, { reducer: "or" }));
    const marks = narrow(sides, call(origin, "combine", { reducer: "or", combined: true }));
    return narrow(narrow(marks, call(origin, "whereValueIs", { wanted: 3 })), call(origin, "keys", {}));
  };
  return derive(origin, [left, right], define, 6);
}

export function subtract(left: Lineage, right: Lineage, partitioning: Asked): Lineage {
  const origin = originOf("subtract");
  const asked = placementOf(origin, partitioning);
  const define = (): Layout => {
    const chosen = asked ?? leftPlacement(left);
    // The left side's own partitioner is one for its keys, not for its whole records.
    const byInnerKey = samePlacement(layoutOf(left).placement, chosen);
    const placement = { ...chosen, args: { ...chosen.args, byInnerKey } };
    const sides = [
      shuffled(origin, asKeys(origin, left, null), placement),
      shuffled(origin, asKeys(origin, right, null), placement, { reducer: "first" }),
    ];
    return narrow(joined(origin, "anti", sides), call(origin, "keys", {}));
  };
  return derive(origin, [left, right], define, 4);
}
