import type { TaskMetrics } from "@rdd-ts/core";
import { byteSize, grouped } from "../format.js";
import type { Job, Stage, Task } from "../jobs/history.js";
import { duration, lengthOf } from "../jobs/time.js";
import { sum } from "../statistics.js";

/** Something that is known of each task. */
export interface Measure {
  readonly title: string;
  readonly of: (task: Task) => number;
  readonly show: (value: number) => string;
}

function metric(title: string, name: keyof TaskMetrics, show: Measure["show"]): Measure {
  return { title, of: (task) => task.metrics?.[name] ?? 0, show };
}

export const TIME: Measure = { title: "Task time", of: lengthOf, show: duration };
export const RECORDS_READ = metric("Records read", "recordsRead", grouped);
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

/** The last attempt that succeeded at each partition, in the order of the partitions. */
export function resultsOf({ tasks }: Stage): Task[] {
  const succeeded = tasks.filter(({ outcome }) => outcome === "succeeded");
  const latest = new Map(succeeded.map((task) => [task.partition, task]));
  return [...latest.values()].sort((a, b) => a.partition - b.partition);
}
