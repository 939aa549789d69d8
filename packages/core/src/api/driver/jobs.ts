import { encodedCauseOf, type Job, type JobResult, TaskError } from "@rdd-ts/scheduler/internal";
import { decodeValue } from "../../codec/record-codec.js";
import { planJoins } from "../../planner/joins/plan-joins.js";
import { type Needed, neededSources } from "../../planner/needed-sources.js";
import { packagesOf, planJob, ruleNotes } from "../../planner/plan-job.js";
import { allPartitions, type RDDNode } from "../../rdd/rdd-node.js";
import type { ObservationReport, TaskReport } from "../../runtime/stage-format.js";
import { decodeThrown } from "../../runtime/thrown-error.js";
import { JobUpdates } from "../accumulator.js";
import { untilAborted } from "../lineage/resolve.js";
import type { Driver, Run } from "./driver.js";
import { RESULT_LIMIT } from "./heap-room.js";
import { addCounts, type RuleCounts, summarizer } from "./optimizer-summary.js";
import { ResultReader } from "./result-reader.js";

export type PlannedJob = (partitions: readonly number[], overrides?: Partial<Job>) => Promise<JobResult>;

/** Not a closure of `prepareJob`: a backend may keep it for late reports, and would keep the job's datasets with it. */
function reportReader(
  { warnings, largeCaptures, watcher }: Driver,
  updates: JobUpdates,
  counts: RuleCounts,
): (bytes: Uint8Array) => void {
  return (bytes) => {
    const report = decodeValue<TaskReport | ObservationReport>(bytes);
    if ("observation" in report) return watcher?.tell({ type: "observation", ...report });
    updates.record(report);
    addCounts(counts, report);
    for (const [cause, message] of report.warnings) warnings.warn(cause, message);
    for (const capture of report.copies) largeCaptures.copied(capture);
  };
}

/** The scheduler cannot decode records, so its `TaskError` has only a plain likeness of what the task threw. */
function withThrownCause(error: unknown): never {
  const encoded = encodedCauseOf(error);
  const cause = encoded && decodeThrown(encoded);
  if (cause) (error as Error).cause = cause;
  throw error;
}

/** Does what a prerequisite put off, after a failure. Tells whether the failed task would now give a fuller error. */
export type Remedy = (error: TaskError) => Promise<boolean>;

/** Runs the failed task of a job again if that would give a fuller error. The job fails either way. */
function withRemedies(job: PlannedJob, remedies: readonly Remedy[]): PlannedJob {
  return (partitions, overrides) =>
    job(partitions, overrides).catch(async (error: unknown) => {
      if (!(error instanceof TaskError)) throw error;
      const changes = await Promise.all(remedies.map((remedy) => remedy(error)));
      // A task of an earlier stage runs again whichever partition is asked for.
      const partition = partitions.includes(error.partition) ? error.partition : partitions[0];
      if (changes.includes(true)) await job([partition]);
      throw error;
    });
}

/** What must be done for a source before a job is planned that reads some of its partitions. */
export const prerequisites = new WeakMap<
  RDDNode,
  (run: Run, partitions: Needed, root: RDDNode) => Promise<Remedy | undefined>
>();

/** Plans an RDD as it stands, for which the prerequisites are done. A stage that only measures has no notes. */
function plannedJob(run: Run, rdd: RDDNode, measures = false): PlannedJob {
  const { driver, origin, signal, labels } = run;
  const dataset = planJob(origin.label, rdd, {
    setup: driver.setup,
    optimize: driver.settings.optimize,
    isWatched: driver.watcher !== undefined,
  });
  if (measures) ruleNotes.delete(dataset);
  const job = {
    dataset,
    signal,
    labels,
    watcher: driver.watcher,
    files: driver.files.copies,
    packages: packagesOf(dataset),
    maxResultBytes: RESULT_LIMIT,
  };
  return (partitions, overrides = {}) => {
    const updates = new JobUpdates();
    const counts: RuleCounts = {};
    const onReport = reportReader(driver, updates, counts);
    return driver.backend
      .run({ ...job, onReport, summarize: summarizer(dataset, counts), partitions, ...overrides })
      .catch((error: unknown) => {
        driver.watcher?.failed(error, origin);
        return withThrownCause(error);
      })
      .finally(() => updates.end());
  };
}

function recordsOf<T>({ blocks }: JobResult): T[] {
  const reader = new ResultReader<T>();
  for (const each of blocks) reader.read(each);
  return reader.records();
}

/** Does the prerequisites, measures joins, and plans. The RDD that is `planned` has other partitions only if `isWhole`. */
async function prepare(
  run: Run,
  rdd: RDDNode,
  only: readonly number[] | undefined,
  isWhole: boolean,
): Promise<{ planned: RDDNode; job: PlannedJob }> {
  const remedies: Remedy[] = [];
  for (const [source, partitions] of neededSources(rdd, only)) {
    const remedy = await prerequisites.get(source)?.(run, partitions, rdd);
    if (remedy) remedies.push(remedy);
  }
  const plan = (node: RDDNode, measures?: boolean): PlannedJob =>
    withRemedies(plannedJob(run, node, measures), remedies);
  const { backend, settings } = run.driver;
  if (!settings.optimize) return { planned: rdd, job: plan(rdd) };
  const planned = await planJoins(rdd, isWhole, {
    gather: async (measure, partitions = allPartitions(measure)) =>
      recordsOf(await plan(measure, true)(partitions)),
    parallelism: () => untilAborted(backend.defaultParallelism(), run.signal),
    hasLazyInputs: backend.capabilities.hasLazyInputs === true,
  });
  return { planned, job: plan(planned) };
}

/** Plans the computation of an RDD. The function it returns runs some of its partitions. */
export async function prepareJob(run: Run, rdd: RDDNode): Promise<PlannedJob> {
  return (await prepare(run, rdd, undefined, false)).job;
}

/** Plans and runs a job that computes some partitions, by default all. */
export async function runOnce(run: Run, rdd: RDDNode, partitions?: readonly number[]): Promise<JobResult> {
  const { planned, job } = await prepare(run, rdd, partitions, !partitions);
  return job(partitions ?? allPartitions(planned));
}

/** Runs a job, and gives the records of its partitions end to end. */
export async function gather<T>(run: Run, rdd: RDDNode, partitions?: readonly number[]): Promise<T[]> {
  return recordsOf(await runOnce(run, rdd, partitions));
}
