// The stages that a job would have. Unlike a plan, an outline is not remembered, so it binds no later job.

import type { Dataset, StorageLevel } from "@rdd-ts/scheduler/internal";
import { ShuffleDependency } from "../rdd/dependency.js";
import type { Origin } from "../rdd/operators.js";
import type { RDDNode } from "../rdd/rdd-node.js";
import { parentsFirst } from "./parents-first.js";
import { type Boundary, type Pipeline, type PipelineNode, pipelineOf } from "./pipeline.js";
import { draftOf, ruleNotes } from "./plan-job.js";
import type { RuleNote } from "./rules/stage-draft.js";

export interface StageOutline {
  readonly numPartitions: number;
  /** Where its records go. */
  readonly output: "result" | "shuffle" | StorageLevel;
  readonly parents: readonly StageOutline[];
  /** In the order in which records meet them. */
  readonly operators: readonly Origin[];
  /** Those that began in a parent, and finish here with what their shuffle brings. */
  readonly shuffles: ReadonlySet<Origin>;
  readonly notes: readonly RuleNote[];
}

function shuffleOrigin(boundary: Boundary): Origin[] {
  return boundary instanceof ShuffleDependency ? [boundary.rdd.compute.origin] : [];
}

export function operatorsOf({ root, boundaries }: Pipeline): Origin[] {
  const nodes = parentsFirst<PipelineNode>(root, (node) => ("rdd" in node ? node.parents : []));
  const origins = nodes.flatMap((node) =>
    "rdd" in node ? node.rdd.compute.origin : shuffleOrigin(boundaries[node.boundary]),
  );
  // An operator may make several nodes. It goes where its last is, which follows all its inputs.
  return [...new Set(origins.reverse())].reverse();
}

function plannedNotes(dataset: Dataset | undefined): readonly RuleNote[] | undefined {
  return dataset && ruleNotes.get(dataset.kind === "shuffle" ? dataset.map : dataset);
}

/** The stages of collecting `rdd`, parents first. */
export function outlineStages(rdd: RDDNode, optimize: boolean): StageOutline[] {
  // The result's stage ends at no boundary.
  const pipelines = new Map<Boundary | undefined, Pipeline>();
  const ends = parentsFirst<Boundary | undefined>(undefined, (end) => {
    const pipeline = pipelineOf(end instanceof ShuffleDependency ? end.rdd : (end?.resolved ?? rdd));
    pipelines.set(end, pipeline);
    return pipeline.boundaries;
  });
  const stages = new Map<Boundary | undefined, StageOutline>();
  for (const end of ends) {
    const pipeline = pipelines.get(end) as Pipeline;
    stages.set(end, {
      numPartitions: pipeline.numPartitions,
      output: end instanceof ShuffleDependency ? "shuffle" : (end?.storageLevel ?? "result"),
      parents: pipeline.boundaries.map((boundary) => stages.get(boundary) as StageOutline),
      operators: operatorsOf(pipeline),
      shuffles: new Set(pipeline.boundaries.flatMap(shuffleOrigin)),
      notes: plannedNotes(end?.planned) ?? draftOf(pipeline, optimize).notes,
    });
  }
  return [...stages.values()];
}
