/**
 * The DAG scheduler is a state machine. Each public method is an event; it updates the state and then gives idle
 * executors work through `Cluster`. It has no timers, processes or files of its own.
 *
 * State: the `MapOutputTracker` and `BlockManagerMaster` (what is stored where), the `StageGraph` (what must still run)
 * and the `TaskScheduler` (what is running).
 *
 * Recovery has one rule: forget what was lost, and plan again. Say a reducer finds map output 3 corrupt. That output
 * leaves the tracker, so the map stage is needed again, for one partition. If that writes the same bytes as before,
 * finished reducers stand. If not, everything derived from the shuffle is dropped and runs again.
 */
import { ResultTooLargeError, TaskError, type TaskFailure } from "../errors.js";
import type { Outcome } from "../events/events.js";
import type { CacheStatus, Done, MapStatus } from "../executor/protocol/messages.js";
import type { ShuffleDataset } from "../plan/dataset.js";
import type { Job, JobResult } from "../plan/job.js";
import type { Cluster } from "./cluster.js";
import { DatasetRegistry } from "./dataset-registry.js";
import type { ActiveJob, Stage } from "./stage.js";
import { StageGraph } from "./stage-graph.js";
import { type Attempt, type RunningTask, TaskScheduler } from "./task-scheduler.js";

/** A stored partition that is lost this often in one job points to a failing disk. */
const MAX_LOSSES = 10;

const sizeOf = (blocks: readonly Uint8Array[]): number =>
  blocks.reduce((sum, block) => sum + block.length, 0);

export class DAGScheduler {
  private readonly stored: DatasetRegistry;
  private readonly graph: StageGraph;
  private readonly tasks: TaskScheduler;
  private nextJobId = 0;

  constructor(
    private readonly cluster: Cluster,
    maxTaskAttempts: number,
  ) {
    this.stored = new DatasetRegistry(cluster);
    this.graph = new StageGraph(
      this.stored,
      maxTaskAttempts,
      (event) => cluster.emit(event),
      (dropped) => this.abandonTasks((stage) => stage === dropped),
    );
    this.tasks = new TaskScheduler(cluster, this.stored, this.graph);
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
      this.stored.track(job.dataset);
      this.cluster.emit({ type: "jobStart", jobId: active.id, name: job.dataset.name, ...job.labels });
      this.graph.addJob(active);
      this.finishIfComplete(active);
      this.tasks.dispatch();
    });
  }

  /** Cancels one job, or all. */
  cancel(reason: unknown, job?: Job): void {
    const jobs = this.graph.jobs.filter((active) => !job || active.job === job);
    this.failJobs(jobs, reason, "cancelled");
    this.tasks.dispatch();
  }

  unpersist(datasetId: number): void {
    this.stored.blocks.unpersist(datasetId);
  }

  release(datasetId: number): void {
    this.stored.release(datasetId);
  }

  blockReceived(executor: number, block: Uint8Array): void {
    const task = this.tasks.taskOn(executor);
    if (!task?.current || task.abandoned) return;
    const { owner } = task.stage;
    const { maxResultBytes = Number.POSITIVE_INFINITY } = owner.job;
    task.current.blocks.push(block);
    owner.resultBytes += block.length;
    if (owner.resultBytes <= maxResultBytes) return;
    this.failJobs([owner], new ResultTooLargeError(maxResultBytes), "failed");
    this.tasks.dispatch();
  }

  reportReceived(executor: number, report: Uint8Array): void {
    const task = this.tasks.taskOn(executor);
    if (task && !task.abandoned) task.stage.owner.job.onReport?.(report);
  }

  cacheChanged(executor: number, status: CacheStatus): void {
    const task = this.tasks.taskOn(executor);
    const isNew = task?.current?.cacheFiles.delete(status.file) ?? false;
    this.stored.blocks.update(executor, status, isNew && !task?.abandoned);
  }

  /** An executor has computed a partition, or shared a cached one. */
  succeeded(executor: number, done: Done): void {
    const task = this.tasks.taskOn(executor);
    if (task) this.endPartition(task, done);
    if (!task || !done.continues) this.tasks.free(executor);
    this.tasks.dispatch();
  }

  /** The executor's task will begin no more partitions. */
  leaseEnded(executor: number): void {
    const task = this.tasks.taskOn(executor);
    if (task) this.tasks.takeBack(task);
    this.tasks.dispatch();
  }

  /** The executor said that it would go on to its next partition, but found its lease revoked. */
  yielded(executor: number): void {
    const task = this.tasks.taskOn(executor);
    const facts = task?.current?.facts;
    if (facts) task?.stage.attempts.set(facts.partition, facts.attempt);
    this.endTask(executor);
    this.tasks.dispatch();
  }

  failed(executor: number, failure: TaskFailure): void {
    const isSharing = !this.tasks.taskOn(executor);
    this.endTask(executor, failure);
    // The disk is full or unwritable, for every job.
    if (isSharing) this.failJobs(this.graph.jobs, new Error(failure.message), "failed");
    this.tasks.dispatch();
  }

  /** Without a `failure`, the executor was idle and was asked to leave. */
  executorLost(executor: number, failure?: TaskFailure): void {
    // Killing its executor is how a task is cancelled, and is no loss to report.
    if (failure && !this.tasks.taskOn(executor)?.abandoned)
      this.cluster.emit({ type: "executorLost", executor: String(executor), reason: failure.message });
    this.stored.blocks.removeExecutor(executor);
    this.endTask(executor, failure);
    this.graph.replan();
    this.tasks.dispatch();
  }

  private endPartition(task: RunningTask, done: Done): void {
    const attempt = this.tasks.endAttempt(task);
    // First, so that a stage which this result ends does not interrupt a task that is over.
    if (!done.continues) this.tasks.takeBack(task);
    if (attempt && task.abandoned) this.writeOff(task, attempt, "cancelled");
    else if (attempt) this.accept(task, attempt, done);
    if (done.continues && !task.abandoned) this.tasks.beginAttempt(task);
  }

  private accept(
    { stage, file }: RunningTask,
    { facts, blocks }: Attempt,
    { metrics, map, micros }: Done,
  ): void {
    const { shuffle, owner } = stage;
    const { mapOutputs } = this.stored;
    this.cluster.emit({ type: "taskEnd", ...facts, outcome: "succeeded", metrics });
    stage.retries.succeeded(facts.stageId, facts.partition);
    if (micros !== undefined) stage.pace.record(micros / 1000);
    if (!shuffle) {
      owner.results.set(facts.partition, blocks);
      owner.job.onPartition?.(facts.partition, blocks);
      this.finishIfComplete(owner);
      return;
    }
    const changed = mapOutputs.registerMapOutput(
      shuffle.id,
      facts.partition,
      file as string,
      map as MapStatus,
    );
    if (changed) this.invalidateConsumers(shuffle);
    if (mapOutputs.isComplete(shuffle)) this.graph.finish(stage);
    if (changed) this.graph.replan();
  }

  private finishIfComplete(active: ActiveJob): void {
    const { job, results } = active;
    if (results.size < job.partitions.length) return;
    this.graph.removeJob(active, "succeeded");
    // Its last task may have had its input in hand while that input was being recomputed.
    if (this.graph.hasMapStages) this.graph.replan();
    this.cluster.emit({ type: "jobEnd", jobId: active.id, outcome: "succeeded", ...job.summarize?.() });
    active.resolve({
      blocks: job.partitions.map((partition) => results.get(partition) as Uint8Array[]),
      revision: job.dataset.parents.reduce((sum, { id }) => sum + this.stored.entry(id).revision, 0),
    });
  }

  private invalidateConsumers(shuffle: ShuffleDataset): void {
    const tainted = this.stored.invalidateDescendants(shuffle.id);
    const readsTainted = ({ dataset }: Stage | Job): boolean =>
      dataset.parents.some(({ id }) => tainted.has(id));
    for (const active of this.graph.jobs) {
      if (!readsTainted(active.job)) continue;
      for (const blocks of active.results.values()) active.resultBytes -= sizeOf(blocks);
      active.results.clear();
    }
    this.abandonTasks(readsTainted);
  }

  /** Frees an executor whose partition, if it had one, gave no result. Only that partition is blamed for `failure`. */
  private endTask(executor: number, failure?: TaskFailure): void {
    const task = this.tasks.taskOn(executor);
    const attempt = task && this.tasks.endAttempt(task);
    this.tasks.free(executor);
    if (!task || !attempt) return;
    if (task.abandoned || !failure) {
      this.writeOff(task, attempt, "cancelled");
      return;
    }
    const { stage } = task;
    const { taskId, stageId, partition } = attempt.facts;
    stage.owner.job.watcher?.taskFailed(taskId, failure);
    this.writeOff(task, attempt, "failed", failure.message);
    const fatal = failure.lost
      ? this.recoverLost(stage, failure, failure.lost)
      : !stage.retries.shouldRetry(stageId, partition, failure) && failure;
    if (!fatal) return;
    const attempts = Math.max(1, stage.retries.failuresOf(stageId, partition));
    const place = { stageId, partition, attempts, stageName: stage.dataset.name };
    this.failJobs(this.graph.jobsNeeding(stage), new TaskError(fatal, place), "failed");
  }

  /** Plans to recompute a lost input, or returns the failure if that has been tried too often. */
  private recoverLost(
    { owner }: Stage,
    failure: TaskFailure,
    lost: NonNullable<TaskFailure["lost"]>,
  ): TaskFailure | undefined {
    const key = `${lost.dataset}/${lost.partition}`;
    // Several tasks may report the same file.
    const lostFiles = (owner.losses.get(key) ?? new Set<string>()).add(lost.file);
    owner.losses.set(key, lostFiles);
    if (lostFiles.size >= MAX_LOSSES) {
      const advice = "Check the disk under localDir, and that nothing else removes files there.";
      return { ...failure, message: `A block was lost ${MAX_LOSSES} times: ${failure.message}. ${advice}` };
    }
    this.stored.dropLost(lost);
    this.graph.replan();
    return undefined;
  }

  /** Removes the traces of an attempt that gave no usable result, and queues its partition again. */
  private writeOff({ stage }: RunningTask, attempt: Attempt, outcome: Outcome, error?: string): void {
    const { facts, cacheFiles, blocks } = attempt;
    this.cluster.emit({ type: "taskEnd", ...facts, outcome, error });
    for (const file of cacheFiles) this.cluster.discard({ file });
    stage.owner.resultBytes -= sizeOf(blocks);
    stage.retry(facts.partition);
  }

  private failJobs(jobs: readonly ActiveJob[], error: unknown, outcome: Outcome): void {
    for (const job of jobs) this.graph.removeJob(job, outcome);
    this.graph.replan(outcome);
    for (const job of jobs) {
      const message = error instanceof Error ? error.message : String(error);
      this.cluster.emit({ type: "jobEnd", jobId: job.id, outcome, error: message, ...job.job.summarize?.() });
      job.reject(error);
    }
  }

  private abandonTasks(ofStage: (stage: Stage) => boolean): void {
    for (const task of this.tasks.tasks) {
      const isFinished = !task.current && task.waiting.length === 0;
      if (task.abandoned || isFinished || !ofStage(task.stage)) continue;
      task.abandoned = true;
      this.cluster.interrupt(task.executor);
    }
  }
}
