/**
 * Turns layouts into the scheduler's plan. A stage is everything that a layout reads without crossing a shuffle or a
 * persisted RDD; those are its parents. Nothing here recurses, so a lineage may be of any depth.
 */
import {
  type ComputeDataset,
  computeDataset,
  type Dataset,
  resource,
  type Shipment,
  type StorageLevel,
  shuffleDataset,
} from "@rdd-ts/scheduler/internal";
import { type Layout, Lineage, layoutOf, Shuffle, type Source } from "../api/lineage/lazy-rdd.js";
import { encodeValue } from "../codec/record-codec.js";
import type { Call } from "../rdd/compute.js";
import type { EncodedStage } from "../runtime/stage-format.js";
import { type StageNode, TaskPlan } from "./task-plan.js";

/** Where one stage ends and another begins. */
type Boundary = Shuffle | Lineage;

interface Stage {
  readonly root: StageNode;
  readonly calls: Call[];
  readonly boundaries: Boundary[];
  /** Whether some RDD is reached by more than one route. */
  readonly forks: boolean;
}

/** The npm packages that a dataset and its ancestors import, by folder. */
const packagesByDataset = new WeakMap<Dataset, Map<string, Shipment["packages"][number]>>();

export function packagesOf(dataset: Dataset): Shipment["packages"] {
  return [...(packagesByDataset.get(dataset)?.values() ?? [])];
}

/** Takes a snapshot of the stage that ends in `layout`: a later `persist` or `checkpoint` must not alter a plan. */
function stageOf(layout: Layout): Stage {
  const calls: Call[] = [];
  const boundaries: Boundary[] = [];
  const nodes = new Map<Source, StageNode>();
  let forks = false;
  const nodeOf = (source: Source): StageNode => {
    const known = nodes.get(source);
    forks ||= known !== undefined;
    if (known) return known;
    let node: StageNode;
    if (source instanceof Shuffle || (source instanceof Lineage && source.storage)) {
      node = { parent: boundaries.push(source) - 1, isShuffle: source instanceof Shuffle };
    } else {
      const layout = layoutOf(source);
      node = { layout, call: layout.call && calls.push(layout.call) - 1, sources: [] };
    }
    nodes.set(source, node);
    return node;
  };
  const root = nodeOf(layout);
  for (const node of nodes.values()) if ("layout" in node) node.sources = node.layout.sources.map(nodeOf);
  return { root, calls, boundaries, forks };
}

function datasetOf(
  { root, calls, boundaries, forks }: Stage,
  name: string,
  size: number,
  storage?: StorageLevel,
): ComputeDataset {
  const parents = boundaries.map((boundary) => boundary.planned as Dataset);
  const partitions = Array.from({ length: size }, (_, partition) => new TaskPlan(root, partition));
  if (forks) for (const partition of partitions) partition.checkRepeats();
  const code: EncodedStage = { calls: calls.map((call) => call.encoded), argv: process.argv };
  const dataset = computeDataset({
    name,
    parents,
    storage,
    code: resource(encodeValue(code)),
    resources: [...new Set(calls.flatMap((call) => call.resources))],
    partitions,
  });
  const inherited = parents.flatMap((parent) => packagesOf(parent.kind === "shuffle" ? parent.map : parent));
  const packages = [...inherited, ...calls.flatMap((call) => call.packages)];
  packagesByDataset.set(dataset, new Map(packages.map((each) => [each.directory, each])));
  return dataset;
}

/** Plans the result stage of a job, and any shuffles and persisted RDDs behind it that no job has planned yet. */
export function planJob(name: string, layout: Layout): ComputeDataset {
  const result = stageOf(layout);
  const stack = [...result.boundaries];
  while (stack.length > 0) {
    const boundary = stack[stack.length - 1];
    if (boundary.planned) {
      stack.pop();
      continue;
    }
    const end = boundary instanceof Shuffle ? boundary.map : layoutOf(boundary);
    const stage = stageOf(end);
    const unplanned = stage.boundaries.filter((parent) => !parent.planned);
    for (const parent of unplanned) stack.push(parent);
    if (unplanned.length > 0) continue;
    const { label } = boundary.origin;
    if (boundary instanceof Lineage)
      boundary.planned = datasetOf(stage, label, end.numPartitions, boundary.storage);
    else
      boundary.planned = shuffleDataset(datasetOf(stage, label, end.numPartitions), boundary.numPartitions);
  }
  return datasetOf(result, name, layout.numPartitions);
}
