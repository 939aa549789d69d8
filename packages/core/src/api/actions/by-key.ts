// Actions on pairs.

import { copyValue, receiverFor, restoreConstants } from "../../codec/index.js";
import { kernel } from "../../rdd/compute.js";
import { MapPartitionsRDD } from "../../rdd/map-partitions-rdd.js";
import { isUnchanged } from "../../rdd/partitioner.js";
import { asShipped } from "../../rdd/snapshots.js";
import type { Run } from "../driver/driver.js";
import { gather } from "../driver/jobs.js";
import type { LazyRDD } from "../lineage/lazy-rdd.js";
import { resolve } from "../lineage/resolve.js";
import { combined } from "../operators/combining.js";
import { defaultPartitionerOf } from "../partitioning.js";
import { shipSync } from "../user-functions.js";
import { collect } from "./collecting.js";
import { perPartition, synchronous } from "./folding.js";
import { toMap } from "./result-map.js";

export async function collectAsMap<K, V>(run: Run, node: LazyRDD): Promise<Map<K, V>> {
  return toMap<K, V>(run, await collect(run, node), (_, latest) => latest);
}

export async function reduceByKeyLocally<K, V>(
  run: Run,
  node: LazyRDD,
  f: (a: V, b: V) => V,
): Promise<Map<K, V>> {
  const merge = shipSync(run.origin, f);
  const pairs = await perPartition<[K, V]>(
    run,
    node,
    kernel(run.origin, "combine", { merge, combined: false }),
  );
  const reduce = synchronous(run, await asShipped(f, merge));
  const receive = receiverFor(f);
  return toMap<K, V>(run, pairs, (a, b) => {
    const total = [reduce(receive(a), b)];
    restoreConstants(total);
    return total[0];
  });
}

/** Counts the keys of pairs, or whole records. */
export async function countBy<K>(run: Run, node: LazyRDD, what: "key" | "record"): Promise<Map<K, number>> {
  const { origin } = run;
  await resolve(run, node);
  const ones =
    what === "key"
      ? new MapPartitionsRDD(node, kernel(origin, "withValue", { value: 1 }), {
          partitioner: node.partitioner,
        })
      : new MapPartitionsRDD(node, kernel(origin, "keyWith", { value: 1 }));
  const partitioner = await defaultPartitionerOf(run.driver, [ones]);
  const counts = await gather(run, combined(origin, ones, partitioner, { reducer: "sum" }));
  return toMap<K, number>(run, counts, (a, b) => a + b);
}

/** Under a partitioner, only the key's own partition is computed. */
export async function lookup<V>(run: Run, node: LazyRDD, key: unknown): Promise<V[]> {
  const wanted = copyValue(key);
  const { partitioner, numPartitions } = await resolve(run, node);
  const isPlaced = partitioner && numPartitions > 0 && isUnchanged(partitioner);
  const partitions = isPlaced ? [partitioner.onDriver.getPartition(wanted as never)] : undefined;
  return gather(run, new MapPartitionsRDD(node, kernel(run.origin, "lookup", { wanted })), partitions);
}
