import type { TaskMetrics } from "@rdd-ts/core";
import { byteSize, grouped } from "../format.js";
import type { Job, Stage, Task } from "../jobs/history.js";
import { duration, lengthOf } from "../jobs/time.js";
import { largest, sum } from "../statistics.js";

/** Something that is known of each task. */
export interface Measure {
  readonly title: string;
  readonly of: (task: Task) => number;
  readonly show: (value: number) => string;
}

function metric(title: string, name: keyof TaskMetrics, show: Measure["show"]): Measure {
  return { title, of: (task) => task.metrics?.[name] ?? 0, show };
}

/** How long a task waited for its executor, and then for the program's packages and `setup`. */
function startUpOf(task: Task): number {
  const { readyAt = task.start, setUpMs = 0 } = task.observed ?? {};
  return Math.min(lengthOf(task), Math.max(0, readyAt - task.start) + setUpMs);
}

/** A task that has not succeeded has no metrics, but may have told how far it got in a shuffle. */
function recordsReadBy({ metrics, observed }: Task): number {
  return metrics?.recordsRead ?? largest(observed?.keys?.map(({ seen }) => seen) ?? []);
}

export const START_UP: Measure = { title: "Start-up", of: startUpOf, show: duration };
export const WORK: Measure = {
  title: "Working time",
  of: (task) => lengthOf(task) - startUpOf(task),
  show: duration,
};
export const RECORDS_READ: Measure = { title: "Records read", of: recordsReadBy, show: grouped };
export const BYTES_READ = metric("Bytes read", "bytesRead", byteSize);
export const RECORDS_WRITTEN = metric("Records written", "recordsWritten", grouped);
export const BYTES_WRITTEN = metric("Bytes written", "bytesWritten", byteSize);
export const SPILLS = metric("Spills", "spills", grouped);
export const BYTES_SPILLED = metric("Bytes spilled", "bytesSpilled", byteSize);

export function total(tasks: readonly Task[], measure: Measure): number {
  return sum(tasks.map(measure.of));
}

export function tasksOf(job: Job): Task[] {
  return [...job.stages.values()].flatMap(({ tasks }) => tasks);
}

export function failuresIn(tasks: readonly Task[]): Task[] {
  return tasks.filter(({ outcome }) => outcome === "failed");
}

export function hasSucceeded({ outcome }: Task): boolean {
  return outcome === "succeeded";
}

/** The attempt that stands for each partition that was begun, in their order: the last, unless that was only cancelled. */
export function attemptsOf({ tasks }: Stage): Task[] {
  const byPartition = new Map<number, Task>();
  for (const task of tasks) {
    if (task.outcome !== "cancelled" || !byPartition.has(task.partition))
      byPartition.set(task.partition, task);
  }
  return [...byPartition.values()].sort((a, b) => a.partition - b.partition);
}
