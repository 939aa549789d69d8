// A partition that has far more records than the others.

import type { Task } from "../../jobs/history.js";
import { code, html } from "../html.js";
import { isJoin, type Place, stepFor, stepsOf } from "../names.js";
import { BYTES_READ, hasSucceeded, type Measure, RECORDS_READ, total, WORK } from "../task-metrics.js";
import type { Finding, Skew } from "./finding.js";
import { joinOutput } from "./join-output.js";
import { commonKeyOf, HOT_SHARE, recordsOf, sampledBy, share, theKey, topKeyOf } from "./keys.js";
import { costOfImbalance, OUTLIER, type Outlier, outlierOf, usualBeside } from "./outliers.js";
import { forCrowdedPartition, forHotKey, forInput, reading } from "./remedies.js";

/** A partition with less than this over the usual is skewed to no purpose, unless it is slow too. */
const LARGE_EXCESS = new Map([
  [RECORDS_READ, 50_000],
  [BYTES_READ, 8 * 2 ** 20],
]);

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
  const common = {
    stakeMs: costOfImbalance(place, task, attempts),
    isSmall,
    place,
    task,
    times: amount / usual,
  };
  const key = topKeyOf(task);
  // The records of a cache are sampled only if an operator takes them by key.
  const isUnsampled =
    stepsOf(stage).some(({ isCached }) => isCached) && 2 * sampledBy(task) < RECORDS_READ.of(task);
  const step =
    !isUnsampled && (key || stage.parentIds.length > 0) ? stepFor(stage, key?.operator) : undefined;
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
  return { ...common, kind: "Hot key", subject, cause, advice: forHotKey(place, step, key.top) };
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

/** A small skew is no reason for a task to be many times slower than its records would make it. */
export function explainsTime({ task, times, isSmall }: Skew, attempts: readonly Task[]): boolean {
  if (!isSmall) return true;
  const usual = Math.max(1, usualBeside(task, attempts, WORK.of) ?? 0);
  return WORK.of(task) <= OUTLIER * times * usual;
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
