// What the samples of a stage's tasks say of its keys.

import type { KeyCount } from "../../../../../../common/watching.js";
import type { Task } from "../../jobs/history.js";
import { groupsOf, sum, topOf } from "../../statistics.js";
import { code, html, type Markup } from "../html.js";
import type { Place } from "../names.js";
import { attemptsOf, RECORDS_READ, RECORDS_WRITTEN, total } from "../task-metrics.js";

/** Of its partition. */
export const HOT_SHARE = 0.2;

export type TopKey = Required<KeyCount>;

function topKeysOf({ observed }: Task): TopKey[] {
  return observed?.keys?.filter((count): count is TopKey => count.top !== undefined) ?? [];
}

export function sampledBy({ observed }: Task): number {
  return sum(observed?.keys?.map(({ seen }) => seen) ?? []);
}

/** The most frequent key that a task has read from a shuffle, or from a cache in its place. */
export function topKeyOf(task: Task): TopKey | undefined {
  const shuffled = topKeysOf(task).filter(({ isBroadcast }) => !isBroadcast);
  return topOf(shuffled, ({ top }) => top.records);
}

/** The most frequent key of all the tasks that have it as theirs, with its records and the number of those tasks. */
export function commonKeyOf(
  attempts: readonly Task[],
): { key: TopKey; records: number; tasks: number } | undefined {
  const alike = groupsOf(attempts.flatMap(topKeysOf), ({ operator, top }) => `${operator} ${top.hash}`);
  const keys = alike.map((each) => ({
    key: each[0],
    records: sum(each.map(({ top }) => top.records)),
    tasks: each.length,
  }));
  return topOf(keys, ({ records }) => records);
}

/** Until a stage has ended, only its parents know how many records it has. */
export function recordsOf({ stage, history }: Place, attempts: readonly Task[]): number {
  const read = total(attempts, RECORDS_READ);
  if (stage.outcome === "succeeded") return read;
  return Math.max(
    read,
    sum(history.parentsOf(stage).map((each) => total(attemptsOf(each), RECORDS_WRITTEN))),
  );
}

/** Starts a sentence. */
export function theKey(text: string | undefined): Markup {
  return text === undefined ? html`One key, left out as private,` : html`The key ${code(text)}`;
}

/** It is from a sample, so it has no decimals. */
export function share(part: number, whole: number): string {
  return `${Math.max(1, Math.min(100, Math.round((100 * part) / whole)))}%`;
}
