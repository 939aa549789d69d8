// Operators that rearrange partitions or put those of several RDDs together.
import type { Input } from "@rdd-ts/scheduler/internal";
import { UsageError } from "../../errors.js";
import { type Call, call, type Origin, originOf, shipAsync } from "../../rdd/compute.js";
import { hashPlacement, samePlacement, shuffled } from "../../rdd/partitioner.js";
import { checkFlag, checkPartitionCount } from "../arguments.js";
import { type Layout, type Lineage, layoutOf, narrow, partitionsOf } from "../lineage/lazy-rdd.js";
import { derive } from "./derive.js";

/** Where slice `index` of `total` items starts. Exact even where the product passes 2^53. */
export function sliceStart(index: number, total: number, slices: number): number {
  return Number((BigInt(index) * BigInt(total)) / BigInt(slices));
}

export function coalesce(
  parent: Lineage,
  operator: string,
  numPartitions: number,
  shuffle?: boolean,
): Lineage {
  const origin = originOf(operator);
  checkPartitionCount(operator, numPartitions ?? null);
  checkFlag(operator, "shuffle", shuffle);
  if (shuffle) return repartition(origin, parent, numPartitions);
  return derive(origin, [parent], () => {
    const total = partitionsOf(parent);
    const groups = Math.min(numPartitions, total);
    const inputs = (group: number): Input[] => {
      const start = sliceStart(group, total, groups);
      return Array.from({ length: sliceStart(group + 1, total, groups) - start }, (_, i) => [0, start + i]);
    };
    return { numPartitions: groups, sources: [parent], inputs };
  });
}

function repartition(origin: Origin, parent: Lineage, numPartitions: number): Lineage {
  const legacySeeding = parent.driver.settings.compat === "spark-1.4";
  const define = (): Layout => {
    const dealt = narrow(parent, call(origin, "dealOut", { numPartitions, legacySeeding }));
    return narrow(shuffled(origin, dealt, hashPlacement(numPartitions)), call(origin, "values", {}));
  };
  return derive(origin, [parent], define, 4);
}

export function union(operator: string, parents: readonly Lineage[]): Lineage {
  return derive(originOf(operator), parents, () => {
    const sources = parents.filter((parent) => partitionsOf(parent) > 0);
    const placement = sources.length > 0 ? layoutOf(sources[0]).placement : undefined;
    if (placement && sources.every((source) => samePlacement(layoutOf(source).placement, placement))) {
      return narrow(sources, undefined, { placement });
    }
    const starts = [0];
    for (const source of sources) starts.push(starts[starts.length - 1] + partitionsOf(source));
    const inputs = (partition: number): Input[] => {
      const source = starts.findLastIndex((start) => start <= partition);
      return [[source, partition - starts[source]]];
    };
    return { numPartitions: starts[sources.length], sources, inputs };
  });
}

export function cartesian(left: Lineage, right: Lineage): Lineage {
  const origin = originOf("cartesian");
  return derive(origin, [left, right], () => {
    const width = partitionsOf(right);
    return {
      numPartitions: partitionsOf(left) * width,
      sources: [left, right],
      inputs: (partition) => [
        [0, Math.floor(partition / width)],
        [1, partition % width],
      ],
      call: call(origin, "cartesian", {}),
    };
  });
}

function zipped(origin: Origin, parents: readonly Lineage[], each: Call, keepsKeys?: boolean): Lineage {
  return derive(origin, parents, () => {
    const counts = parents.map(partitionsOf);
    if (counts.some((count) => count !== counts[0])) {
      throw new UsageError(
        `${origin.label} needs RDDs with the same number of partitions, but they have ${counts.join(" and ")}. ` +
          "Key them with zipWithIndex, and join them.",
      );
    }
    return narrow(parents, each, keepsKeys ? { placement: layoutOf(parents[0]).placement } : {});
  });
}

export function zip(left: Lineage, right: Lineage): Lineage {
  const origin = originOf("zip");
  return zipped(origin, [left, right], call(origin, "zip", {}));
}

export function zipPartitions(
  parents: readonly Lineage[],
  f: (...args: never[]) => unknown,
  preservesPartitioning?: boolean,
): Lineage {
  const origin = originOf("zipPartitions");
  checkFlag("zipPartitions", "preservesPartitioning", preservesPartitioning);
  return zipped(
    origin,
    parents,
    call(origin, "mapPartitions", { f: shipAsync(origin, f) }),
    preservesPartitioning,
  );
}
