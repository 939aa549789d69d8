// A key with many records on both sides of a join, which makes every pair of them.

import type { JoinOutput } from "../../../../../../common/watching.js";
import { counted, grouped } from "../../format.js";
import type { Task } from "../../jobs/history.js";
import { lengthOf } from "../../jobs/time.js";
import { groupsOf, sum, topOf } from "../../statistics.js";
import { code, html } from "../html.js";
import { type Place, stepFor } from "../names.js";
import { hasSucceeded, RECORDS_READ } from "../task-metrics.js";
import type { Skew } from "./finding.js";
import { HOT_SHARE, recordsOf, share, theKey } from "./keys.js";
import { costOfImbalance, OUTLIER, usualBeside } from "./outliers.js";
import { FOR_JOIN_OUTPUT } from "./remedies.js";

const MANY_PAIRS = 100_000;
/** With fewer on one side, it is the key's records on the other that matter. */
const MIN_REPEATS = 10;

/** What one task has made of a key. A broadcast or spread join may have that key in several. */
interface Part {
  readonly task: Task;
  readonly join: JoinOutput;
}

function pairsOf({ join }: Part): number {
  return join.left * join.right;
}

function outputOf(task: Task): number {
  return Math.max(task.observed?.join?.pairs ?? 0, RECORDS_READ.of(task));
}

function recordsOn(side: "left" | "right", parts: readonly Part[]): number {
  const whole = parts.find(({ join }) => join.shared === side);
  return whole ? whole.join[side] : sum(parts.map(({ join }) => join[side]));
}

export function joinOutput(place: Place, attempts: readonly Task[]): Skew | undefined {
  const all = attempts.flatMap((task) => (task.observed?.join ? { task, join: task.observed.join } : []));
  const byKey = groupsOf(
    all,
    ({ task, join }) => `${join.operator} ${join.key.hash} ${join.shared ?? task.partition}`,
  );
  const parts = topOf(byKey, (each) => sum(each.map(pairsOf)));
  const largest = parts && topOf(parts, pairsOf);
  if (!parts || !largest) return undefined;
  const { task, join } = largest;
  const [left, right] = [recordsOn("left", parts), recordsOn("right", parts)];
  const pairs = left * right;
  const output = sum(attempts.map(outputOf));
  const usual = usualBeside(task, attempts, outputOf) ?? 0;
  const isUneven = pairsOf(largest) >= Math.max(OUTLIER * usual, HOT_SHARE * join.pairs);
  const isMost = pairs >= OUTLIER * (output - pairs);
  if (Math.min(left, right) < MIN_REPEATS || !(isUneven || isMost)) return undefined;
  const label = stepFor(place.stage, join.operator)?.label ?? join.operator;
  const where =
    parts.length === 1
      ? `all in partition ${task.partition}`
      : `about ${share(pairs, output)} of the output, in ${counted(parts.length, "partition")}`;
  const cause = html`The output of ${code(label)} is skewed. ${theKey(join.key.text)} has ${counted(left, "record")} on the left and
    ${grouped(right)} on the right${!parts.every((part) => hasSucceeded(part.task)) && " so far"}, which make ${counted(pairs, "pair")},
    ${where}. The whole stage reads only ${counted(recordsOf(place, attempts), "record")}.`;
  return {
    kind: "Join output",
    subject: label,
    cause,
    advice: FOR_JOIN_OUTPUT,
    stakeMs: isUneven ? costOfImbalance(place, task, attempts) : (lengthOf(place.stage) * pairs) / output,
    isSmall: pairs < MANY_PAIRS,
    place,
    task,
    times: outputOf(task) / usual,
  };
}
