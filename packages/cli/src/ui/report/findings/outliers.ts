import type { Task } from "../../jobs/history.js";
import { lengthOf } from "../../jobs/time.js";
import { median, sum, topOf } from "../../statistics.js";
import type { Place } from "../names.js";
import { BYTES_READ, hasSucceeded, type Measure, RECORDS_READ, WORK } from "../task-metrics.js";

/** How many times the usual amount a partition must have to stand out. */
export const OUTLIER = 3;
const FLOORS = new Map([
  [RECORDS_READ, 1000],
  [BYTES_READ, 2 ** 20],
  [WORK, 1000],
]);

export interface Outlier {
  readonly task: Task;
  readonly usual: number;
}

/** The median of the other partitions that have finished. Empty ones are left out: few keys in many partitions harm nothing. */
export function usualBeside(task: Task, attempts: readonly Task[], of: Measure["of"]): number | undefined {
  const others = attempts.filter((other) => other !== task && hasSucceeded(other));
  return others.length === 0 ? undefined : median(others.map(of).filter((amount) => amount > 0));
}

/** The partition that stands out in a measure, if one does. */
export function outlierOf(attempts: readonly Task[], measure: Measure): Outlier | undefined {
  const floor = FLOORS.get(measure);
  const task = floor === undefined ? undefined : topOf(attempts, measure.of);
  const usual = task && usualBeside(task, attempts, measure.of);
  if (!task || usual === undefined) return undefined;
  return measure.of(task) >= Math.max(floor ?? 0, OUTLIER * usual) ? { task, usual } : undefined;
}

/** How many tasks can run at once. A cluster is taken to have a core for each executor that the job used. */
export function coresOf({ history, job }: Place): number {
  const executors = (): Set<string> =>
    new Set([...job.stages.values()].flatMap(({ tasks }) => tasks.map(({ executor }) => executor)));
  return history.details.cores ?? executors().size;
}

/** How much sooner a stage would end if the extra work of one task were shared out. */
export function costOfImbalance(place: Place, task: Task, attempts: readonly Task[]): number {
  const { stage } = place;
  const extra = WORK.of(task) - (usualBeside(task, attempts, WORK.of) ?? 0);
  const ifEven = sum(stage.tasks.map(lengthOf)) / Math.max(2, coresOf(place));
  return Math.max(0, Math.min(extra, lengthOf(stage) - ifEven));
}
