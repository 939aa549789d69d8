import { UsageError } from "../../errors.js";
import type { RDDNode } from "../../rdd/rdd-node.js";
import { MAX_PARTITIONS } from "../arguments.js";
import type { Run } from "../driver/driver.js";
import { ancestry, type LazyRDD } from "./lazy-rdd.js";
import { classesAfter } from "./stale-classes.js";

/** The work that some action is doing on an RDD. Others wait for it, and take it up if that action fails. */
const underway = new WeakMap<LazyRDD, Promise<unknown>>();

/** Rejects as soon as the signal aborts, though the work goes on. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

async function define(run: Run, node: LazyRDD): Promise<void> {
  const resolved = (await node.define?.(run)) as RDDNode;
  if (resolved.numPartitions > MAX_PARTITIONS) {
    throw new UsageError(
      `${node.origin.label} has ${resolved.numPartitions} partitions, over the limit of ${MAX_PARTITIONS}. ` +
        "Ask for fewer, or coalesce its inputs.",
    );
  }
  node.resolved = resolved;
  node.define = undefined;
  node.transform = undefined;
}

/**
 * Gives an RDD and its ancestors their nodes, which may list files or run jobs to sample keys, and writes the
 * checkpoints that are due.
 */
export async function resolve(run: Run, root: LazyRDD, writesCheckpoints = true): Promise<RDDNode> {
  // An action has just shipped its functions.
  classesAfter(run.origin, [root.recordClasses]);
  for (const node of ancestry(root)) {
    while (node.define || (writesCheckpoints && node.writeCheckpoint)) {
      run.signal.throwIfAborted();
      const other = underway.get(node);
      if (other) {
        await untilAborted(other, run.signal);
        continue;
      }
      const step = node.define || !node.writeCheckpoint ? define(run, node) : node.writeCheckpoint(run);
      const work = step.finally(() => underway.delete(node));
      underway.set(
        node,
        work.catch((error: unknown) => run.driver.watcher?.failed(error, node.origin)),
      );
      await work;
    }
  }
  return root.resolved;
}
