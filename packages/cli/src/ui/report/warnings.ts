import { byteSize, counted, shortened } from "../format.js";
import type { Stage, Task } from "../jobs/history.js";
import { median } from "../statistics.js";
import {
  BYTES_READ,
  BYTES_SPILLED,
  failuresIn,
  type Measure,
  RECORDS_READ,
  resultsOf,
  SPILLS,
  TIME,
  total,
} from "./task-metrics.js";

export interface Warning {
  readonly kind: "Skew" | "Slow" | "Spill" | "Retry" | "Failure" | "Lost" | "Warning";
  readonly text: string;
}

/** How many times the median a partition must be to stand out. */
const OUTLIER = 3;
/** Smaller amounts cost too little to matter. */
const FLOORS = new Map([
  [RECORDS_READ, 1000],
  [BYTES_READ, 2 ** 20],
  [TIME, 1000],
]);
/** An executor's first task also waits for it to start. */
const START_UP_MS = 10_000;

/** The task that stands out in a measure, if one does. */
export function outlierOf(results: readonly Task[], measure: Measure): Task | undefined {
  const floor = FLOORS.get(measure);
  if (floor === undefined || results.length < 2) return undefined;
  const amount = (task: Task): number =>
    measure.of(task) - (measure === TIME && task.isFirst ? START_UP_MS : 0);
  const top = results.reduce((a, b) => (amount(b) > amount(a) ? b : a));
  return amount(top) >= Math.max(floor, OUTLIER * median(results.map(measure.of))) ? top : undefined;
}

function imbalance(stage: Stage): Warning[] {
  const results = resultsOf(stage);
  for (const measure of FLOORS.keys()) {
    const task = outlierOf(results, measure);
    if (!task) continue;
    const amount = measure.show(measure.of(task)) + (measure === RECORDS_READ ? " records" : "");
    const versus = `${amount}, against a median of ${measure.show(median(results.map(measure.of)))}`;
    if (measure === TIME) return [{ kind: "Slow", text: `Partition ${task.partition} took ${versus}.` }];
    const remedy =
      stage.parentIds.length > 0
        ? "Look for a hot key with rdd skew."
        : "Check the input with rdd splits, or repartition it.";
    return [{ kind: "Skew", text: `Partition ${task.partition} read ${versus}. ${remedy}` }];
  }
  return [];
}

function spilling({ tasks }: Stage): Warning[] {
  const spills = total(tasks, SPILLS);
  if (spills === 0) return [];
  const amount = `${byteSize(total(tasks, BYTES_SPILLED))} went to disk in ${counted(spills, "spill")}`;
  return [{ kind: "Spill", text: `${amount}. More partitions or more executor memory would avoid that.` }];
}

function retrying({ tasks, outcome }: Stage): Warning[] {
  const failures = failuresIn(tasks);
  const last = failures.at(-1);
  if (!last) return [];
  const text = `${counted(failures.length, "attempt")} failed, last at partition ${last.partition}: ${shortened(last.error ?? "", 300)}`;
  return [{ kind: outcome === "failed" ? "Failure" : "Retry", text }];
}

export function warningsOf(stage: Stage): Warning[] {
  return [retrying, imbalance, spilling].flatMap((rule) => rule(stage));
}
