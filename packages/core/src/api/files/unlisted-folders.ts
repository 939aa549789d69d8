/**
 * Runs an action over only the folders that its filters keep, without listing the rest.
 *
 * That makes other partitions, so it is done only where nothing can see them: the lineage is a line of pure functions of
 * single records, and the action counts, sums or gives the records in an order that is the same. The user's RDDs stay
 * unresolved, and the action gets nodes of its own. If anything fails it starts again the usual way, whose error names
 * the true partition. No function has had an effect by then.
 */
import { FolderChoice } from "@rdd-ts/input-format/internal";
import { howItSeesPlacement, summarizes } from "../../planner/placement.js";
import { type Chain, predicateOf } from "../../planner/skipping/predicate-of.js";
import { folderSummary } from "../../planner/skipping/tables.js";
import { type Compute, kernel } from "../../rdd/compute.js";
import { MapPartitionsRDD } from "../../rdd/map-partitions-rdd.js";
import type { Operator } from "../../rdd/operators.js";
import type { RDDNode } from "../../rdd/rdd-node.js";
import { cannotFail } from "../../runtime/skipping/judge.js";
import type { Run } from "../driver/driver.js";
import type { LazyRDD } from "../lineage/lazy-rdd.js";
import { resolve } from "../lineage/resolve.js";
import { classesAfter } from "../lineage/stale-classes.js";
import { divideFiles, type FileSource } from "./divide-files.js";
import { schemaChoiceFor } from "./schema-choice.js";

/** The sources that may have partition folders, and whose records need not all be checked. */
export const unlistedTables = new WeakMap<LazyRDD, FileSource>();

/** Which records they compute depends on the partitions. */
const STOP_EARLY: readonly Operator[] = ["take", "first", "isEmpty"];
const KEEP_ORDER: readonly Operator[] = ["collect", "collectAsMap", ...STOP_EARLY];

/** Resolves `node` for `action`, or gives it a stand-in. `each` is what the action computes of each partition. */
export async function overFewestFolders<T>(
  run: Run,
  node: LazyRDD,
  each: Compute,
  action: (rdd: RDDNode) => Promise<T>,
): Promise<T> {
  // A zero is applied once for each partition.
  const isSummary = summarizes(each) && each.isPure && !each.call?.shipped.zero;
  const isBlind = isSummary || KEEP_ORDER.includes(run.origin.operator);
  const line = isBlind && run.driver.settings.optimize ? lineOf(node) : undefined;
  if (line) {
    // As `resolve` does.
    classesAfter(run.origin, [node.recordClasses]);
    try {
      const rdd = await standIn(run, line, each);
      // The user may have persisted an RDD meanwhile.
      if (rdd && lineOf(node)) return await action(rdd);
    } catch {
      run.signal.throwIfAborted();
    }
  }
  await resolve(run, node);
  return action(node);
}

interface Line {
  readonly source: FileSource;
  readonly steps: Chain;
}

/** The lineage of an RDD, if it leads from a table that is not listed yet, and cannot see partitions. */
function lineOf(last: LazyRDD): Line | undefined {
  const steps: Compute[] = [];
  for (let node = last; node.define && !node.storageLevel && !node.writeCheckpoint; node = node.parents[0]) {
    const source = unlistedTables.get(node);
    if (source) return { source, steps: steps.reverse() };
    const compute = node.transform;
    if (!compute || howItSeesPlacement({ compute, numPartitions: 0, dependencies: [] })) break;
    // Whether that is warned of goes by the number of partitions.
    if (compute.call?.largeCapture) break;
    steps.push(compute);
  }
  return undefined;
}

async function standIn(run: Run, { source, steps }: Line, each: Compute): Promise<RDDNode | undefined> {
  const { origin, listing, reader, args } = source;
  const read = kernel(origin, "read", args);
  const use = { chain: [read, ...steps, each], isRepeatable: true };
  const wanted = schemaChoiceFor([use], listing.options, run.driver.settings);
  if (!wanted) return undefined;

  const properties = await listing.properties(run, reader);
  const choice = new FolderChoice(wanted.keeps);
  const files = await listing.chosenFiles(run, reader, properties, choice);
  if (!files?.length || choice.leftOut.length === 0) return undefined;
  const { operator } = run.origin;
  if (KEEP_ORDER.includes(operator) && !(await listing.keepsOrderOf(run, files, properties)))
    return undefined;

  const { schema, scan } = await divideFiles(run, source, files, properties, choice.leftOut.length);
  if (!(await schema?.tryFewer(run, wanted, choice.leftOut))) return undefined;
  if (STOP_EARLY.includes(operator)) {
    const { predicate, stop } = predicateOf([read, ...steps]);
    const fields = schema?.fields();
    const areSafe = files.every(({ partitionValues = [] }) =>
      cannotFail(predicate, folderSummary(partitionValues, fields)),
    );
    if (stop || !areSafe) return undefined;
  }
  return steps.reduce<RDDNode>((parent, step) => new MapPartitionsRDD(parent, step), scan(read));
}
