// Time that the number of records does not explain.

import { counted, grouped } from "../../format.js";
import type { Task } from "../../jobs/history.js";
import { duration, lengthOf } from "../../jobs/time.js";
import { sum, topOf } from "../../statistics.js";
import { code, html, type Markup } from "../html.js";
import { type Place, stepFor, stepsOf, titleOf } from "../names.js";
import { hasSucceeded, RECORDS_READ, START_UP, WORK } from "../task-metrics.js";
import type { Finding } from "./finding.js";
import { coresOf, OUTLIER, outlierOf, usualBeside } from "./outliers.js";
import { forInput, reading } from "./remedies.js";

const NOTABLE_MS = 1000;
/** Whoever stops a program has waited long enough already. */
const NOTABLE_WHEN_STOPPED_MS = 200;

function subjectOf({ stage }: Place): string {
  return titleOf(stage).join();
}

function forSlowTask({ stage }: Place, task: Task): Markup {
  const spread =
    RECORDS_READ.of(task) > 1
      ? html`Some of its records cost your functions far more than the rest. If they lie together, call
        ${code(`repartition(${2 * stage.numPartitions})`)} before the costly step.`
      : html`One record cannot be shared among cores. Cut its work into several records, in several partitions.`;
  const isFirst = task.observed?.readyAt !== undefined;
  return html`${spread} ${isFirst && html`It was its executor's first task: if it loads something for all to use, do that in ${code("perExecutor")}, which counts as start-up.`}`;
}

export function slowTask(
  place: Place,
  attempts: readonly Task[],
  explained: Task | undefined,
): Finding | undefined {
  const { task, usual = 0 } = outlierOf(attempts.filter(hasSucceeded), WORK) ?? {};
  if (!task || task === explained) return undefined;
  const startUp = START_UP.of(task);
  const cause = html`Partition ${task.partition}${reading(task.files)} worked for ${duration(WORK.of(task))} on
    ${counted(RECORDS_READ.of(task), "record")}, against a usual ${duration(usual)}.
    ${startUp >= 1 && `That leaves out ${duration(startUp)} of start-up.`}`;
  const advice = forSlowTask(place, task);
  return { kind: "Slow", subject: subjectOf(place), cause, advice, stakeMs: WORK.of(task) - usual, place };
}

function forStuckTask({ stage }: Place): Markup {
  const waiting = stepsOf(stage).find(({ operator }) => operator === "mapAsync");
  if (waiting)
    return html`If it waits for an answer that never comes, give ${code(waiting.label)} a ${code("timeoutMs")} and ${code("retries")}.`;
  return html`Look in this stage's functions for a loop, a regular expression or a wait that never ends on some record. To see
    the line, start the program with ${code("rdd run --inspect")} and pause it.`;
}

/** The task that has run longest of those that still run, or that were running when the program or the job was stopped. */
export function unfinishedTask(
  place: Place,
  attempts: readonly Task[],
  isOver: boolean,
  explained: Task | undefined,
): Finding | undefined {
  const { job, stage } = place;
  if (stage.outcome === "succeeded" || job.outcome === "failed" || job.outcome === "succeeded")
    return undefined;
  const open = attempts.filter(({ outcome }) => outcome === undefined || outcome === "cancelled");
  const task = topOf(open, WORK.of);
  if (!task) return undefined;
  const isStopped = isOver || job.outcome === "cancelled";
  const usual = usualBeside(task, attempts, WORK.of);
  const floor = isStopped ? NOTABLE_WHEN_STOPPED_MS : NOTABLE_MS;
  const isStuck = usual !== undefined && WORK.of(task) >= Math.max(floor, OUTLIER * usual);
  if (!isStuck && !isOver) return undefined;
  const time = duration(WORK.of(task));
  const cause = html`Partition ${task.partition}${reading(task.files)} ${isStopped ? `had run for ${time}` : `has run for ${time}`} on executor
    ${task.executor}${isStopped && " when it was stopped"}${usual === undefined ? ". No partition had finished" : `, against a usual ${duration(usual)}`}.
    ${open.length > 1 && `${counted(open.length, "task")} in all ${isStopped ? "were" : "are"} running.`}`;
  const advice =
    task === explained
      ? html`It has far more records than the others: see the finding on that.`
      : forStuckTask(place);
  const isOrdinary = !isStuck && (usual !== undefined || WORK.of(task) < NOTABLE_MS);
  return {
    kind: isStuck ? "Stuck" : "Stopped",
    subject: subjectOf(place),
    cause,
    advice: isOrdinary ? undefined : advice,
    stakeMs: WORK.of(task),
    place,
  };
}

export function slowSetUp(place: Place, attempts: readonly Task[]): Finding | undefined {
  const setUpOf = ({ observed }: Task): number => observed?.setUpMs ?? 0;
  const task = topOf(attempts, setUpOf);
  if (!task || setUpOf(task) < NOTABLE_MS) return undefined;
  const cause = html`Executor ${task.executor} took ${duration(setUpOf(task))} to load the program's packages and broadcasts, and to run
    ${code("setup")} and ${code("perExecutor")}.`;
  const advice = html`Each executor pays this once. Do less there: build what you can ahead of time, and load only what the tasks use.`;
  return { kind: "Start-up", subject: "", cause, advice, stakeMs: setUpOf(task), place };
}

export function idleCores(place: Place, attempts: readonly Task[]): Finding | undefined {
  const { stage, job } = place;
  const task = topOf(attempts, WORK.of);
  if (!task || WORK.of(task) < NOTABLE_MS || stage.plan?.measures) return undefined;
  const cores = coresOf(place);
  if (2 * stage.numPartitions > cores) return undefined;
  const endOf = (other: typeof stage): number => other.start + lengthOf(other);
  const overlaps = [...job.stages.values()].map((other) =>
    other === stage
      ? 0
      : Math.max(0, Math.min(endOf(other), endOf(stage)) - Math.max(other.start, stage.start)),
  );
  if (sum(overlaps) > lengthOf(stage) / 2) return undefined;
  const cause = html`The stage has only ${counted(stage.numPartitions, "partition")} for ${grouped(cores)} cores. Partition
    ${task.partition}${reading(task.files)} worked for ${duration(WORK.of(task))}.`;
  const isCoalesced = stepsOf(stage).some(({ operator }) => operator === "coalesce");
  const shuffle = isCoalesced ? undefined : stepFor(stage);
  const advice = shuffle
    ? html`Give ${code(shuffle.label)} ${counted(2 * cores, "partition")}.`
    : forInput(stage, task.files, 2 * cores);
  const stakeMs = WORK.of(task) * (1 - stage.numPartitions / cores);
  return { kind: "Idle cores", subject: subjectOf(place), cause, advice, stakeMs, place };
}
