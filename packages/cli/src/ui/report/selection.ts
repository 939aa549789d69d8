/** Chooses what the page shows in full, since it has no room for everything. */
import type { Job, Stage } from "../jobs/history.js";
import { lengthOf } from "../jobs/time.js";
import { foremost } from "../statistics.js";
import type { Finding } from "./findings/finding.js";
import type { Entry } from "./names.js";

const SLOWEST_JOBS = 5;
const LATEST_JOBS = 2;
const DETAILED_JOBS = 20;
const DETAILED_STAGES = 80;
const FINDINGS = 100;

export interface Selection {
  readonly findings: number;
  readonly slowest: readonly Entry[];
  /** In the order in which they started. */
  readonly detailed: readonly Entry[];
  /** Those jobs, and the stages of theirs that have a card. */
  readonly shown: ReadonlySet<Job | Stage>;
  /** The jobs that start unfolded. */
  readonly open: ReadonlySet<Job>;
}

/** What is unfinished or has failed comes before what is merely long. */
export function interestOf(span: Job | Stage): number {
  return (span.outcome === "succeeded" ? 0 : 1e12) + lengthOf(span);
}

/** `room` is 1, or less for a page that would be too large. The slowest jobs and the first findings keep their place. */
export function select(entries: readonly Entry[], findings: readonly Finding[], room: number): Selection {
  const count = Math.ceil(room * FINDINGS);
  const places = findings.slice(0, count).flatMap(({ place }) => place ?? []);
  const slowest = foremost(entries, SLOWEST_JOBS, ({ job }) => lengthOf(job));
  const running = entries.filter(({ job }) => !job.outcome).slice(0, DETAILED_JOBS / 2);
  const latest = entries.slice(-LATEST_JOBS);
  const jobs = new Set([...places, ...slowest, ...running, ...latest].map(({ job }) => job));
  for (const { job } of foremost(entries, DETAILED_JOBS, (entry) => lengthOf(entry.job))) {
    if (jobs.size < room * DETAILED_JOBS) jobs.add(job);
  }
  const stagesEach = Math.ceil((room * DETAILED_STAGES) / jobs.size);
  const stages = [...jobs].flatMap((job) => {
    const ran = [...job.stages.values()].filter(({ outcome }) => outcome !== "skipped");
    return foremost(ran, stagesEach, interestOf);
  });
  const named = places.flatMap(({ stage }) => stage ?? []);
  const open = entries.length <= 3 ? entries : [...places.slice(0, 2), ...slowest.slice(0, 1), ...running];
  return {
    findings: count,
    slowest,
    detailed: entries.filter(({ job }) => jobs.has(job)),
    shown: new Set([...jobs, ...stages, ...named]),
    open: new Set(open.map(({ job }) => job)),
  };
}
