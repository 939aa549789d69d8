// RDDs made from what the driver holds.

import { codec } from "../../codec/record-codec.js";
import { call, originOf } from "../../rdd/compute.js";
import { Batcher } from "../../runtime/flow/batcher.js";
import { encodeBlocks } from "../../runtime/spilling/blocks.js";
import { checkArgument, checkPartitionCount } from "../arguments.js";
import type { Driver } from "../driver/driver.js";
import { Lineage, leaf } from "../lineage/lazy-rdd.js";
import { untilAborted } from "../lineage/resolve.js";
import { sliceStart } from "./partitions.js";

function slicesOf(total: number, slices: number): [start: number, end: number][] {
  return Array.from({ length: slices }, (_, i) => [
    sliceStart(i, total, slices),
    sliceStart(i + 1, total, slices),
  ]);
}

function encodeSlices(records: readonly unknown[], slices: number): Uint8Array[][] {
  const batcher = new Batcher();
  return slicesOf(records.length, slices).map(([start, end]) => {
    const blocks: Uint8Array[] = [];
    const flush = (): void => encodeBlocks((block) => blocks.push(block), batcher.take());
    for (let i = start; i < end; i++) if (batcher.add(records[i])) flush();
    flush();
    return blocks;
  });
}

/** The records are encoded at once, so that changing the array later does not change the RDD. */
export function parallelize(
  driver: Driver,
  operator: string,
  data: Iterable<unknown>,
  numSlices?: number,
): Lineage {
  const origin = originOf(operator);
  const isCollection = typeof data === "object" && data !== null && Symbol.iterator in data;
  checkArgument(isCollection, operator, "data", "an array or another iterable of records", data);
  checkPartitionCount(operator, numSlices, "numSlices");
  const { cluster } = driver.settings;
  // A cluster's size is not known until it answers, so there the data is sliced again.
  const guess = numSlices ?? (cluster.mode === "local" ? cluster.cores : 1);
  const encoded = encodeSlices(Array.isArray(data) ? data : [...data], guess);
  return new Lineage(driver, origin, [], async ({ signal }) => {
    const count = numSlices ?? (await untilAborted(driver.backend.defaultParallelism(), signal));
    const slices = count === guess ? encoded : encodeSlices(encoded.flat().flatMap(codec.decode), count);
    return leaf(call(origin, "collection", {}), slices);
  });
}

export function range(driver: Driver, start: number, end: number, step: number, numSlices?: number): Lineage {
  const origin = originOf("range");
  for (const [name, value] of Object.entries({ start, end, step })) {
    checkArgument(Number.isSafeInteger(value), "range", name, "a whole number", value);
  }
  checkArgument(step !== 0, "range", "step", "other than 0", step);
  checkArgument(Number.isSafeInteger(end - start), "range", "end - start", "at most 2^53", end - start);
  checkPartitionCount("range", numSlices, "numSlices");
  const total = Math.max(0, Math.ceil((end - start) / step));
  return new Lineage(
    driver,
    origin,
    [],
    async ({ signal }) => {
      const count = numSlices ?? (await untilAborted(driver.backend.defaultParallelism(), signal));
      return leaf(call(origin, "range", { start, step }), slicesOf(total, count));
    },
    2,
  );
}

export function emptyRDD(driver: Driver): Lineage {
  return new Lineage(driver, originOf("emptyRDD"), [], () => leaf(undefined, []));
}
