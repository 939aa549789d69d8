/**
 * Turns the graph of RDDs into the scheduler's plan, in which each pipeline is one dataset.
 *
 * A boundary keeps its dataset, so a later job over the same shuffle or persisted RDD finds its stored blocks. Nothing
 * here recurses, so a lineage may be of any depth.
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
import { encodeValue } from "../codec/record-codec.js";
import { ShuffleDependency } from "../rdd/dependency.js";
import type { ExecutorSetup } from "../rdd/executor-setup.js";
import type { RDDNode } from "../rdd/rdd-node.js";
import type { EncodedStage } from "../runtime/stage-format.js";
import { PartitionRecipe } from "./partition-recipe.js";
import { type Pipeline, pipelineOf } from "./pipeline.js";
import { STAGE_RULES } from "./rules/index.js";
import type { RuleNote, StageDraft } from "./rules/stage-draft.js";

/** What a context has to say in all its plans. */
export interface Planning {
  readonly setup: ExecutorSetup | undefined;
  readonly optimize: boolean;
  readonly isWatched: boolean;
}

/** What the optimiser did to each stage. */
export const ruleNotes = new WeakMap<Dataset, readonly RuleNote[]>();

/** What each watched dataset was made from. */
export const watchedPipelines = new WeakMap<Dataset, Pipeline>();

/** The npm packages that a dataset and its ancestors import, by folder. */
const packagesByDataset = new WeakMap<Dataset, Map<string, Shipment["packages"][number]>>();

export function packagesOf(dataset: Dataset): Shipment["packages"] {
  return [...(packagesByDataset.get(dataset)?.values() ?? [])];
}

/** Applies the rules to a stage. `explain()` does so too, so a rule must change nothing but the draft. */
export function draftOf(pipeline: Pipeline, optimize: boolean): StageDraft {
  const draft: StageDraft = {
    pipeline,
    calls: pipeline.computes.flatMap(({ call }) => call ?? []),
    notes: [],
  };
  if (optimize) for (const rule of STAGE_RULES) rule(draft);
  return draft;
}

function datasetOf(
  pipeline: Pipeline,
  name: string,
  { setup, optimize, isWatched }: Planning,
  storage?: StorageLevel,
): ComputeDataset {
  const { root, numPartitions, computes, boundaries, forks } = pipeline;
  const parents = boundaries.map((boundary) => boundary.planned as Dataset);
  const partitions = Array.from(
    { length: numPartitions },
    (_, partition) => new PartitionRecipe(root, partition),
  );
  if (forks) for (const partition of partitions) partition.checkRepeats();
  const draft = draftOf(pipeline, optimize);
  const code: EncodedStage = {
    calls: draft.calls,
    argv: process.argv,
    setup: setup?.call,
    optimize,
    isWatched,
  };
  const needs = setup ? [...computes, setup] : computes;
  const dataset = computeDataset({
    name,
    parents,
    storage,
    code: resource(encodeValue(code)),
    resources: [...new Set(needs.flatMap(({ resources, pages }) => [...resources, ...pages]))],
    partitions,
  });
  ruleNotes.set(dataset, draft.notes);
  if (isWatched) watchedPipelines.set(dataset, pipeline);
  const inherited = parents.flatMap((parent) => packagesOf(parent.kind === "shuffle" ? parent.map : parent));
  const packages = [...inherited, ...needs.flatMap((each) => each.packages)];
  packagesByDataset.set(dataset, new Map(packages.map((each) => [each.directory, each])));
  return dataset;
}

/** Plans the result of a job, and any shuffles and persisted RDDs behind it that no job has planned yet. */
export function planJob(name: string, rdd: RDDNode, planning: Planning): ComputeDataset {
  const result = pipelineOf(rdd);
  const stack = [...result.boundaries];
  while (stack.length > 0) {
    const boundary = stack[stack.length - 1];
    if (boundary.planned) {
      stack.pop();
      continue;
    }
    const isShuffle = boundary instanceof ShuffleDependency;
    const pipeline = pipelineOf(isShuffle ? boundary.rdd : boundary.resolved);
    const unplanned = pipeline.boundaries.filter((parent) => !parent.planned);
    for (const parent of unplanned) stack.push(parent);
    if (unplanned.length > 0) continue;
    if (isShuffle) {
      const map = datasetOf(pipeline, boundary.rdd.compute.origin.label, planning);
      boundary.planned = shuffleDataset(map, boundary.numPartitions);
    } else {
      boundary.planned = datasetOf(pipeline, boundary.origin.label, planning, boundary.storageLevel);
    }
  }
  return datasetOf(result, name, planning);
}
