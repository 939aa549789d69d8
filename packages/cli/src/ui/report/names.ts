// What the page calls jobs and stages, and how it links to them.

import type { Step } from "../../../../../common/watching.js";
import type { History, Job, Stage } from "../jobs/history.js";

const MAX_TITLE_PARTS = 3;

/** A job, among those of every context. */
export interface Entry {
  readonly job: Job;
  readonly history: History;
  /** Such as `3`, or `1.3` if the program has several contexts. */
  readonly number: string;
}

export interface Place extends Entry {
  readonly stage: Stage;
}

export type JobOrStage = Entry & { readonly stage?: Stage };

export function entriesOf(histories: readonly History[]): Entry[] {
  return histories.flatMap((history, context) =>
    history.jobs.map((job) => ({
      job,
      history,
      number: `${histories.length > 1 ? `${context}.` : ""}${job.id}`,
    })),
  );
}

export function anchorOf({ number }: Entry, stage?: Stage): string {
  return `job-${number}${stage ? `-stage-${stage.id}` : ""}`;
}

export function stepsOf({ plan }: Stage): readonly Step[] {
  return plan?.steps ?? [];
}

export function isJoin({ operator }: Pick<Step, "operator">): boolean {
  return /join$/i.test(operator);
}

/** A stage's shuffle or join with this operator, or else its first shuffle. In a stage with neither, the operator reads a cache. */
export function stepFor(stage: Stage, operator?: string): Step | undefined {
  const named = stepsOf(stage).filter((step) => step.operator === operator);
  return (
    named.find((step) => step.shuffle || isJoin(step)) ??
    stepsOf(stage).find(({ shuffle }) => shuffle) ??
    named.at(-1)
  );
}

/** Where a stage's records come from, any join on the way, and the operator that ends it. */
export function titleOf(stage: Stage): string[] {
  const steps = stepsOf(stage);
  const notable = steps.filter((step) => step.shuffle || isJoin(step));
  const labels = [...(steps[0]?.shuffle ? [] : steps.slice(0, 1)), ...notable].map(({ label }) => label);
  const before = [...new Set(labels)].filter((label) => label !== stage.name);
  return [...before.slice(1 - MAX_TITLE_PARTS), stage.name];
}

/** What `setName` has called the RDDs of a stage. */
export function rddNamesOf(stage: Stage): string[] {
  return [...new Set(stepsOf(stage).flatMap(({ name }) => name ?? []))].slice(-MAX_TITLE_PARTS);
}
