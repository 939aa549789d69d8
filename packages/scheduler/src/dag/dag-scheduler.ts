/**
 * The DAG scheduler is a state machine. Each public method is an event; it updates the state and then gives idle
 * executors work through `Cluster`. It has no timers, processes or files of its own.
 *
 * State: the `Catalog` (what is stored where), the `StageGraph` (what must still run) and the `TaskScheduler` (what is
 * running).
 *
 * Recovery has one rule: remove what was lost from the catalog, and plan again. Say a reducer finds map output 3
 * corrupt. That output leaves the catalog, so the map stage is needed again, with one task. If that task writes the
 * same bytes as before, finished reducers stand. If not, everything derived from the shuffle is dropped and runs again.
 */

import type { TaskFailure } from "../errors.js";
import { ResultTooLargeError, TaskError } from "../errors.js";
import type { Outcome, TaskMetrics } from "../events/events.js";
import type { CacheStatus, MapStatus } from "../executor/protocol/messages.js";
import type { ShuffleDataset } from "../plan/dataset.js";
import type { Job, JobResult } from "../plan/job.js";
import { Catalog } from "./catalog.js";
import type { Cluster } from "./cluster.js";
import { type ActiveJob, increment, type Stage } from "./stage.js";
import { StageGraph } from "./stage-graph.js";
import { type RunningTask, TaskScheduler } from "./task-scheduler.js";

/** A stored partition that is lost this often in one job points to a failing disk. */
const MAX_LOSSES = 10;

const sizeOf = (blocks: readonly Uint8Array[]): number =>
  blocks.reduce((sum, block) => sum + block.length, 0);

export class DAGScheduler {
  private readonly catalog: Catalog;
  private readonly graph: StageGraph;
  private readonly dispatcher: TaskScheduler;
  private nextJobId = 0;

  constructor(
    private readonly cluster: Cluster,
    private readonly maxTaskAttempts: number,
  ) {
    this.catalog = new Catalog((stored) => cluster.discard(stored));
    this.graph = new StageGraph(
      this.catalog,
      (event) => cluster.emit(event),
      (dropped) => this.abandonTasks((stage) => stage === dropped),
    );
    this.dispatcher = new TaskScheduler(cluster, this.catalog, this.graph);
  }

  submit(job: Job): Promise<JobResult> {
    return new Promise((resolve, reject) => {
      const active: ActiveJob = {
        id: this.nextJobId++,
        job,
        results: new Map(),
        resultBytes: 0,
        seenShuffles: new Set(),
        losses: new Map(),
        resolve,
        reject,
      };
      for (const dataset of this.catalog.track(job.dataset)) this.cluster.watch(dataset);
      this.cluster.emit({ type: "jobStart", jobId: active.id, name: job.dataset.name });
      this.graph.addJob(active);
      this.finishIfComplete(active);
      this.dispatcher.dispatch();
    });
  }

  /** Cancels one job, or all. */
  cancel(reason: unknown, job?: Job): void {
    const jobs = this.graph.jobs.filter((active) => !job || active.job === job);
    this.failJobs(jobs, reason, "cancelled");
    this.dispatcher.dispatch();
  }

  unpersist(datasetId: number): void {
    this.catalog.unpersist(datasetId);
  }

  release(datasetId: number): void {
    this.catalog.release(datasetId);
  }

  blockReceived(executor: number, block: Uint8Array): void {
    const task = this.taskOn(executor);
    if (!task || task.abandoned) return;
    const { owner } = task.stage;
    const { maxResultBytes = Number.POSITIVE_INFINITY } = owner.job;
    task.blocks.push(block);
    owner.resultBytes += block.length;
    if (owner.resultBytes <= maxResultBytes) return;
    this.failJobs([owner], new ResultTooLargeError(maxResultBytes), "failed");
    this.dispatcher.dispatch();
  }

  reportReceived(executor: number, report: Uint8Array): void {
    const task = this.taskOn(executor);
    if (task && !task.abandoned) task.stage.owner.job.onReport?.(report);
  }

  cacheChanged(executor: number, status: CacheStatus): void {
    const task = this.taskOn(executor);
    const isNew = task?.cacheFiles.delete(status.file) ?? false;
    this.catalog.updateCached(executor, status, isNew && !task?.abandoned);
  }

  succeeded(executor: number, metrics?: TaskMetrics, map?: MapStatus): void {
    const task = this.dispatcher.free(executor);
    if (task?.abandoned) this.writeOff(task, "cancelled");
    else if (task) this.accept(task, metrics, map);
    this.dispatcher.dispatch();
  }

  failed(executor: number, failure: TaskFailure): void {
    this.handleFailure(executor, failure);
    this.dispatcher.dispatch();
  }

  /** Without a `failure`, the executor was idle and was asked to leave. */
  executorLost(executor: number, failure?: TaskFailure): void {
    if (failure)
      this.cluster.emit({ type: "executorLost", executor: String(executor), reason: failure.message });
    this.catalog.executorLost(executor);
    if (failure && this.taskOn(executor)) this.handleFailure(executor, failure);
    else this.dispatcher.free(executor);
    this.graph.replan();
    this.dispatcher.dispatch();
  }

  private taskOn(executor: number): RunningTask | undefined {
    const work = this.dispatcher.busy.get(executor);
    return typeof work === "object" ? work : undefined;
  }

  private accept({ stage, facts, file, blocks }: RunningTask, metrics?: TaskMetrics, map?: MapStatus): void {
    const { shuffle, owner } = stage;
    this.cluster.emit({ type: "taskEnd", ...facts, outcome: "succeeded", metrics });
    stage.failures.delete(facts.partition);
    if (!shuffle) {
      owner.results.set(facts.partition, blocks);
      owner.job.onPartition?.(facts.partition, blocks);
      this.finishIfComplete(owner);
      return;
    }
    const changed = this.catalog.addMapOutput(shuffle.id, facts.partition, file as string, map as MapStatus);
    if (changed) this.invalidateConsumers(shuffle);
    if (this.catalog.isComplete(shuffle)) this.graph.finish(stage);
    if (changed) this.graph.replan();
  }

  private finishIfComplete(active: ActiveJob): void {
    const { job, results } = active;
    if (results.size < job.partitions.length) return;
    this.graph.removeJob(active, "succeeded");
    // Its last task may have had its input in hand while that input was being recomputed.
    if (this.graph.hasMapStages) this.graph.replan();
    this.cluster.emit({ type: "jobEnd", jobId: active.id, outcome: "succeeded" });
    active.resolve({
      blocks: job.partitions.map((partition) => results.get(partition) as Uint8Array[]),
      revision: job.dataset.parents.reduce((sum, { id }) => sum + this.catalog.entry(id).revision, 0),
    });
  }

  private invalidateConsumers(shuffle: ShuffleDataset): void {
    const tainted = this.catalog.invalidateDescendants(shuffle.id);
    const readsTainted = ({ dataset }: Stage | Job): boolean =>
      dataset.parents.some(({ id }) => tainted.has(id));
    for (const active of this.graph.jobs) {
      if (!readsTainted(active.job)) continue;
      for (const blocks of active.results.values()) active.resultBytes -= sizeOf(blocks);
      active.results.clear();
    }
    this.abandonTasks(readsTainted);
  }

  private handleFailure(executor: number, failure: TaskFailure): void {
    const task = this.dispatcher.free(executor);
    if (!task) {
      // Sharing a cached partition failed: the disk is full or unwritable, for every job.
      this.failJobs(this.graph.jobs, new Error(failure.message), "failed");
      return;
    }
    if (task.abandoned) {
      this.writeOff(task, "cancelled");
      return;
    }
    this.writeOff(task, "failed", failure.message);
    const { stage, facts } = task;
    const fatal = failure.lost ? this.recoverLost(stage, failure) : this.countFailure(task, failure);
    if (!fatal) return;
    const place = {
      ...facts,
      stageName: stage.dataset.name,
      attempts: stage.failures.get(facts.partition) ?? 1,
    };
    this.failJobs(this.graph.jobsNeeding(stage), new TaskError(fatal, place), "failed");
  }

  /** Returns the failure if it ends the stage. */
  private countFailure({ stage, facts }: RunningTask, failure: TaskFailure): TaskFailure | undefined {
    const failures = increment(stage.failures, facts.partition);
    return failure.retryable && failures < this.maxTaskAttempts ? undefined : failure;
  }

  /** Plans to recompute a lost input, or returns the failure if that has been tried too often. */
  private recoverLost(stage: Stage, failure: TaskFailure): TaskFailure | undefined {
    const { dataset, partition, file } = failure.lost as NonNullable<TaskFailure["lost"]>;
    const key = `${dataset}/${partition}`;
    // Several tasks may report the same file.
    const lostFiles = (stage.owner.losses.get(key) ?? new Set<string>()).add(file);
    stage.owner.losses.set(key, lostFiles);
    if (lostFiles.size >= MAX_LOSSES) {
      const advice = "Check the disk under localDir, and that nothing else removes files there.";
      return { ...failure, message: `A block was lost ${MAX_LOSSES} times: ${failure.message}. ${advice}` };
    }
    // Files seldom vanish alone. Finding the others now saves a failed task for each.
    this.catalog.drop(dataset, (stored) => {
      const hasFile = ((stored.index ?? stored.extents)?.length ?? 0) > 0;
      return stored.file === file || (hasFile && !this.cluster.fileExists(stored.file));
    });
    this.graph.replan();
    return undefined;
  }

  /** Removes the traces of a task that gave no usable result, and queues its partition again. */
  private writeOff(task: RunningTask, outcome: Outcome, error?: string): void {
    const { stage, facts, file, cacheFiles, blocks } = task;
    this.cluster.emit({ type: "taskEnd", ...facts, outcome, error });
    for (const leftover of file ? [file, ...cacheFiles] : cacheFiles)
      this.cluster.discard({ file: leftover });
    stage.owner.resultBytes -= sizeOf(blocks);
    stage.retry(facts.partition);
  }

  private failJobs(jobs: readonly ActiveJob[], error: unknown, outcome: Outcome): void {
    for (const job of jobs) this.graph.removeJob(job, outcome);
    this.graph.replan(outcome);
    for (const job of jobs) {
      const message = error instanceof Error ? error.message : String(error);
      this.cluster.emit({ type: "jobEnd", jobId: job.id, outcome, error: message });
      job.reject(error);
    }
  }

  private abandonTasks(ofStage: (stage: Stage) => boolean): void {
    for (const [executor, task] of this.dispatcher.tasks) {
      if (task.abandoned || !ofStage(task.stage)) continue;
      task.abandoned = true;
      this.cluster.interrupt(executor);
    }
  }
}
