import { UsageError } from "../../errors.js";
import type { Call, Origin } from "../../rdd/compute.js";
import { type Definition, Lineage, layoutOf, narrow } from "../lineage/lazy-rdd.js";

/** A new RDD over some parents. */
export function derive(
  origin: Origin,
  parents: readonly Lineage[],
  define: Definition,
  ids?: number,
): Lineage {
  const [{ driver }] = parents;
  if (parents.some((parent) => parent.driver !== driver)) {
    throw new UsageError(
      `${origin.operator} was given RDDs of different contexts. Create them all from one.`,
    );
  }
  return new Lineage(driver, origin, parents, define, ids);
}

/** An RDD that applies a kernel to each partition. It has its parent's partitioner if `keepsKeys`. */
export function transform(origin: Origin, parent: Lineage, call: Call, keepsKeys = false): Lineage {
  return derive(origin, [parent], () =>
    narrow(parent, call, keepsKeys ? { placement: layoutOf(parent).placement } : {}),
  );
}
