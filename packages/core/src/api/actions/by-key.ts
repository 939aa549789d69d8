// Actions on pairs.
import { copyValue } from "../../codec/index.js";
import { UsageError } from "../../errors.js";
import { call, shipSync } from "../../rdd/compute.js";
import { defaultPlacement, isUnchanged } from "../../rdd/partitioner.js";
import { Refusals } from "../../runtime/flow/checks.js";
import { KeyTable } from "../../runtime/spilling/key-table.js";
import type { Run } from "../driver/driver.js";
import { gather } from "../driver/jobs.js";
import { type Lineage, layoutOf, narrow } from "../lineage/lazy-rdd.js";
import { resolve } from "../lineage/resolve.js";
import { combined } from "../operators/combining.js";
import { collect } from "./collecting.js";
import { perPartition, synchronous } from "./folding.js";

/** What V8 allows. */
const MAX_MAP_SIZE = 2 ** 24;

/** A `Map` compares arrays and objects by identity, so keys that are equal by value are merged first. */
function toMap<K, V>({ origin }: Run, pairs: readonly unknown[], merge: (a: V, b: V) => V): Map<K, V> {
  const table = new KeyTable();
  const values = table.values as V[];
  for (const pair of pairs) {
    if (!Array.isArray(pair) || pair.length !== 2) return new Refusals(origin.operator).notAPair(pair);
    const at = table.find(pair[0]);
    if (at < 0) table.add(pair[0], pair[1]);
    else values[at] = merge(values[at], pair[1]);
  }
  if (values.length > MAX_MAP_SIZE) {
    throw new UsageError(
      `${origin.label} found more keys than a Map can hold. Use reduceByKey and toLocalIterator().`,
    );
  }
  const map = new Map<K, V>();
  for (const [at, key] of table.keys.entries()) map.set(key as K, values[at]);
  return map;
}

export async function collectAsMap<K, V>(run: Run, node: Lineage): Promise<Map<K, V>> {
  return toMap<K, V>(run, await collect(run, node), (_, latest) => latest);
}

export async function reduceByKeyLocally<K, V>(
  run: Run,
  node: Lineage,
  f: (a: V, b: V) => V,
): Promise<Map<K, V>> {
  const each = call(run.origin, "combine", { merge: shipSync(run.origin, f), combined: false });
  return toMap(run, await perPartition(run, node, each), synchronous(run, f));
}

/** Counts the keys of pairs, or whole records. */
export async function countBy<K>(run: Run, node: Lineage, what: "key" | "record"): Promise<Map<K, number>> {
  const { origin } = run;
  await resolve(run, node);
  const ones =
    what === "key"
      ? narrow(node, call(origin, "withValue", { value: 1 }), { placement: layoutOf(node).placement })
      : narrow(node, call(origin, "keyWith", { value: 1 }));
  const counts = await gather(run, combined(origin, ones, defaultPlacement([ones]), { reducer: "sum" }));
  return toMap<K, number>(run, counts, (a, b) => a + b);
}

/** Under a partitioner, only the key's own partition is computed. */
export async function lookup<V>(run: Run, node: Lineage, key: unknown): Promise<V[]> {
  const wanted = copyValue(key);
  const { placement, numPartitions } = await resolve(run, node);
  const isPlaced = placement && numPartitions > 0 && isUnchanged(run.origin, placement);
  const partitions = isPlaced ? [placement.partitioner.getPartition(wanted as never)] : undefined;
  return gather(run, narrow(node, call(run.origin, "lookup", { wanted })), partitions);
}
