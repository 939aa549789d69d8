import { type Compute, mayHaveEffects } from "../../rdd/compute.js";
import { ShuffleDependency } from "../../rdd/dependency.js";
import type { RDDNode } from "../../rdd/rdd-node.js";
import { type Pipeline, pipelineOf } from "../pipeline.js";
import { chainsOf } from "../rules/stage-draft.js";
import type { Chain } from "./predicate-of.js";

export function computesOf({ computes }: Pipeline, chain: readonly number[]): Chain {
  return chain.map((index) => computes[index]);
}

export interface SourceUse {
  readonly chain: Chain;
  /** Whether nothing in its stage could tell if a task ran once more. */
  readonly isRepeatable: boolean;
}

/** Every way in which the stages that a job has yet to plan read a source. */
export function usesOf(source: Compute, root: RDDNode): SourceUse[] {
  const uses: SourceUse[] = [];
  const lasts = new Set([root]);
  for (const last of lasts) {
    const pipeline = pipelineOf(last);
    const isRepeatable = !pipeline.computes.some(mayHaveEffects);
    for (const chain of chainsOf(pipeline))
      if (pipeline.computes[chain[0]] === source)
        uses.push({ chain: computesOf(pipeline, chain), isRepeatable });
    for (const boundary of pipeline.boundaries)
      if (!boundary.planned)
        lasts.add(boundary instanceof ShuffleDependency ? boundary.rdd : boundary.resolved);
  }
  return uses;
}
