// A partition that has far more records than the others, on the way in or out of a join.

import { counted, grouped } from "../../format.js";
import type { Task } from "../../jobs/history.js";
import { topOf } from "../../statistics.js";
import { code, html } from "../html.js";
import { isJoin, type Place, stepFor } from "../names.js";
import { BYTES_READ, hasSucceeded, type Measure, RECORDS_READ, total } from "../task-metrics.js";
import type { Finding } from "./finding.js";
import { commonKeyOf, recordsOf, share, theKey, topKeyOf } from "./keys.js";
import { costOfImbalance, OUTLIER, type Outlier, outlierOf, usualBeside } from "./outliers.js";
import { FOR_JOIN_OUTPUT, forCrowdedPartition, forHotKey, forInput, reading } from "./remedies.js";

/** A partition with less than this over the usual is skewed to no purpose, unless it is slow too. */
const LARGE_EXCESS = new Map([
  [RECORDS_READ, 50_000],
  [BYTES_READ, 8 * 2 ** 20],
]);
const MANY_PAIRS = 100_000;
/** With fewer on one side, it is the key's records on the other that matter. */
const MIN_REPEATS = 10;
/** Of its partition. */
const HOT_SHARE = 0.2;

export interface Skew extends Finding {
  readonly task: Task;
}

function joinOutput(place: Place, attempts: readonly Task[]): Skew | undefined {
  const pairsOf = (task: Task): number => Math.max(task.observed?.join?.pairs ?? 0, RECORDS_READ.of(task));
  const task = topOf(attempts, ({ observed }) => observed?.join?.pairs ?? 0);
  const join = task?.observed?.join;
  if (!task || !join || Math.min(join.left, join.right) < MIN_REPEATS) return undefined;
  const pairs = join.left * join.right;
  const usual = usualBeside(task, attempts, pairsOf) ?? 0;
  if (pairs < Math.max(OUTLIER * usual, HOT_SHARE * join.pairs)) return undefined;
  const label = stepFor(place.stage, join.operator)?.label ?? join.operator;
  const cause = html`The output of ${code(label)} is skewed. ${theKey(join.key)} has ${counted(join.left, "record")} on the left and
    ${grouped(join.right)} on the right${!hasSucceeded(task) && " so far"}, which make ${counted(pairs, "pair")}, all in partition
    ${task.partition}. The whole stage reads only ${counted(recordsOf(place, attempts), "record")}.`;
  const stakeMs = costOfImbalance(place, task, attempts);
  return {
    kind: "Join output",
    subject: label,
    cause,
    advice: FOR_JOIN_OUTPUT,
    stakeMs,
    isSmall: pairs < MANY_PAIRS,
    place,
    task,
  };
}

function inputSkew(
  place: Place,
  attempts: readonly Task[],
  measure: Measure,
  { task, usual }: Outlier,
): Skew {
  const { stage } = place;
  const amount = measure.of(task);
  const soFar = hasSucceeded(task) ? "" : "at least ";
  const versus = `${soFar}${measure.show(amount)}${measure === RECORDS_READ ? " records" : ""}, against a usual ${measure.show(usual)}`;
  const isSmall = amount - usual < (LARGE_EXCESS.get(measure) ?? 0);
  const common = { stakeMs: costOfImbalance(place, task, attempts), isSmall, place, task };
  const key = topKeyOf(task);
  const step = stage.parentIds.length > 0 ? stepFor(stage, key?.operator) : undefined;
  if (!step) {
    const wanted = attempts.length * Math.ceil((amount * attempts.length) / total(attempts, measure));
    const cause = html`Partition ${task.partition}${reading(task.files)} has ${versus}.`;
    const advice = forInput(stage, task.files, wanted);
    // Uneven files are the rule, and matter only if cores wait for them.
    return { ...common, isSmall: true, kind: "Skew", subject: stage.name, cause, advice };
  }
  const subject = step.label;
  if (measure !== RECORDS_READ) {
    const cause = html`Partition ${task.partition} of ${code(subject)} read ${versus}, in about as many records.`;
    const advice = html`Some of its records are very large. Before the shuffle, ${code("map")} them to the fields that are needed.`;
    return { ...common, kind: "Skew", subject, cause, advice };
  }
  if (!key || key.top.records < HOT_SHARE * amount) {
    const cause = html`Many keys share partition ${task.partition} of ${code(subject)}: it read ${versus}.`;
    return { ...common, kind: "Skew", subject, cause, advice: forCrowdedPartition(stage, step) };
  }
  const cause = html`${theKey(key.top.text)} has ${soFar || "about "}${share(key.top.records, recordsOf(place, attempts))} of the
    records of ${code(subject)}, so partition ${task.partition} read ${versus}.`;
  return { ...common, kind: "Hot key", subject, cause, advice: forHotKey(place, step) };
}

export function skewOf(place: Place, attempts: readonly Task[]): Skew | undefined {
  const output = joinOutput(place, attempts);
  if (output && !output.isSmall) return output;
  for (const measure of LARGE_EXCESS.keys()) {
    const outlier = outlierOf(attempts, measure);
    if (outlier) return inputSkew(place, attempts, measure, outlier);
  }
  return output;
}

/** A join's hot key that the optimiser has kept from doing harm. */
export function handledKey(place: Place, attempts: readonly Task[]): Finding | undefined {
  const common = commonKeyOf(attempts);
  if (!common || !isJoin(common.key) || !(common.key.isBroadcast || common.tasks > 1)) return undefined;
  const { operator, isBroadcast, top } = common.key;
  const seenBy = ({ observed }: Task): number =>
    observed?.keys?.find((each) => each.operator === operator)?.seen ?? 0;
  const all = isBroadcast ? total(attempts, { ...RECORDS_READ, of: seenBy }) : recordsOf(place, attempts);
  if (common.records < Math.max(HOT_SHARE * all, LARGE_EXCESS.get(RECORDS_READ) ?? 0)) return undefined;
  const subject = stepFor(place.stage, operator)?.label ?? operator;
  const cure = isBroadcast
    ? "broadcast the small side, so the key was not shuffled"
    : `spread it over ${common.tasks} tasks`;
  const cause = html`${theKey(top.text)} has about ${share(common.records, all)} of the records of ${code(subject)}. The optimiser
    ${cure}. Nothing needs to change.`;
  return { kind: "Handled", subject, cause, stakeMs: 0, place };
}
