// Describes a planned stage for the report.

import { isSplittableName } from "@rdd-ts/input-format/internal";
import type { ComputeDataset } from "@rdd-ts/scheduler/internal";
import type { PartitionFiles, StagePlan, Step } from "../../../../common/watching.js";
import { ShuffleDependency } from "../rdd/dependency.js";
import { FileScanRDD } from "../rdd/file-scan-rdd.js";
import { type Origin, rddNames } from "../rdd/operators.js";
import { PartitionRecipe } from "./partition-recipe.js";
import type { Pipeline } from "./pipeline.js";
import { ruleNotes, watchedPipelines } from "./plan-job.js";
import { operatorsOf } from "./stage-outlines.js";

/** A persisted dataset is computed by the tasks of the first stage that needs it. Later ones only read it. */
const computedBy = new WeakMap<ComputeDataset, number>();

/** A stage's dataset and the persisted ones that its tasks compute too, parents first. */
function datasetsOf(stage: ComputeDataset): ComputeDataset[] {
  const all = new Set([stage]);
  for (const { parents } of all) {
    for (const parent of parents) {
      if (parent.kind === "shuffle" || (computedBy.get(parent) ?? stage.id) !== stage.id) continue;
      computedBy.set(parent, stage.id);
      all.add(parent);
    }
  }
  return [...all].sort((a, b) => a.id - b.id);
}

function stepOf(origin: Origin, facts?: Partial<Step>): [Origin, Step] {
  return [origin, { operator: origin.operator, label: origin.label, name: rddNames.get(origin), ...facts }];
}

function stepsOf(pipelines: readonly Pipeline[]): Step[] {
  const boundaries = pipelines.flatMap((pipeline) => pipeline.boundaries);
  const cached = boundaries.flatMap((each) =>
    each instanceof ShuffleDependency ? [] : [stepOf(each.origin, { isCached: true })],
  );
  const computed = pipelines.flatMap(operatorsOf).map((origin) => stepOf(origin));
  const isComputed = new Set(computed.map(([origin]) => origin));
  const steps = new Map([...cached.filter(([origin]) => !isComputed.has(origin)), ...computed]);
  for (const boundary of boundaries) {
    if (!(boundary instanceof ShuffleDependency)) continue;
    const { origin, call } = boundary.rdd.compute;
    const has = (name: string): boolean => (call?.args[name] ?? call?.shipped[name]) !== undefined;
    const partitioner = has("custom") ? "custom" : has("bounds") ? "range" : "hash";
    steps.set(...stepOf(origin, { shuffle: { partitioner } }));
  }
  return [...steps.values()];
}

/** A persisted parent is taken to have the stage's partitions if it has as many. */
function filesOf(datasets: readonly ComputeDataset[], partition: number): PartitionFiles | undefined {
  const count = datasets[datasets.length - 1].partitions.length;
  const recipes = datasets.map(({ partitions }) => partitions.length === count && partitions[partition]);
  const splits = recipes.flatMap((recipe) => (recipe instanceof PartitionRecipe ? recipe.splits() : []));
  if (splits.length === 0) return undefined;
  const { path } = splits.reduce((a, b) => (b.split.length > a.split.length ? b : a)).split;
  const paths = new Set(splits.map(({ split }) => split.path));
  return { largest: path, count: paths.size, isUnsplittable: !isSplittableName(path) };
}

/** Weak, so that a report does not keep a shuffle from being cleaned up. */
function fileFinder(stage: WeakRef<ComputeDataset>): StagePlan["filesOf"] {
  return (partition) => {
    const dataset = stage.deref();
    return dataset && filesOf(datasetsOf(dataset), partition);
  };
}

export function stagePlanOf(dataset: ComputeDataset): StagePlan {
  const pipelines = datasetsOf(dataset).flatMap((each) => watchedPipelines.get(each) ?? []);
  const readsFiles = pipelines.some(({ nodes }) =>
    nodes.some((node) => "rdd" in node && node.rdd instanceof FileScanRDD),
  );
  return {
    id: dataset.id,
    // Only a stage that measures has not even an empty list of notes.
    measures: !ruleNotes.has(dataset),
    steps: stepsOf(pipelines),
    filesOf: readsFiles ? fileFinder(new WeakRef(dataset)) : undefined,
  };
}
