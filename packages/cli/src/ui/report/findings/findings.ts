/**
 * Turns a run into the answers at the top of its page.
 *
 * Each rule looks at one stage and may give a finding. Findings of one kind about one line of the program are merged,
 * as a loop makes many. Then those that are small in both records and time are dropped, and the rest are ranked.
 */
import { abridged } from "../../format.js";
import type { Run } from "../../jobs/run.js";
import { foremost, groupsOf, sum } from "../../statistics.js";
import { html } from "../html.js";
import type { Entry, Place } from "../names.js";
import { attemptsOf } from "../task-metrics.js";
import { errorFindings } from "./errors.js";
import { type Finding, TIERS } from "./finding.js";
import { explainsTime, handledKey, skewOf } from "./skew.js";
import { spillOf } from "./spills.js";
import { idleCores, slowSetUp, slowTask, unfinishedTask } from "./time.js";

/** Small findings that cost less than this together are trivial. */
const TRIVIAL_MS = 500;
const MAX_WARNING_LENGTH = 2000;

/** The costliest of some like findings, with the time of them all. */
export interface Merged extends Finding {
  readonly others: readonly Finding[];
}

function stageFindings(place: Place, isOver: boolean): Finding[] {
  const attempts = attemptsOf(place.stage);
  const skew = skewOf(place, attempts);
  const explained = skew && explainsTime(skew, attempts) ? skew.task : undefined;
  return [
    skew ?? handledKey(place, attempts),
    slowTask(place, attempts, explained),
    unfinishedTask(place, attempts, isOver, explained),
    spillOf(place, attempts),
    idleCores(place, attempts),
    slowSetUp(place, attempts),
  ].filter((finding) => finding !== undefined);
}

function warnings({ histories }: Run): Finding[] {
  return [...histories.values()]
    .flatMap((history) => history.warnings)
    .map(({ message }) => ({
      kind: "Warning",
      subject: message,
      cause: html`${abridged(message, MAX_WARNING_LENGTH)}`,
      stakeMs: 0,
    }));
}

function merged(alike: readonly Finding[]): Merged {
  const [first, ...others] = foremost(alike, alike.length, ({ stakeMs }) => stakeMs);
  const stakeMs = sum(alike.map((each) => each.stakeMs));
  return { ...first, stakeMs, isSmall: alike.every(({ isSmall }) => isSmall), others };
}

/** `room` is 1, or less to shorten long messages. */
export function findingsOf(run: Run, entries: readonly Entry[], room: number): Merged[] {
  const isOver = run.outcome !== undefined;
  const places = entries.flatMap((entry) =>
    Array.from(entry.job.stages.values(), (stage) => ({ ...entry, stage })),
  );
  const all = [
    ...errorFindings(run, entries, room),
    ...warnings(run),
    ...places.flatMap((place) => stageFindings(place, isOver)),
  ];
  return groupsOf(all, ({ kind, subject }) => `${kind} ${subject}`)
    .map(merged)
    .filter(({ isSmall, stakeMs }) => !isSmall || stakeMs >= TRIVIAL_MS)
    .sort((a, b) => TIERS[a.kind] - TIERS[b.kind] || b.stakeMs - a.stakeMs);
}
