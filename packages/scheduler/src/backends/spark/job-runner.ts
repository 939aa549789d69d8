import { setTimeout as sleep } from "node:timers/promises";
import { RetryPolicy } from "../../dag/retry-policy.js";
import { ResultTooLargeError, SparkError, TaskError, type TaskFailure } from "../../errors.js";
import type { UntimedEvent } from "../../events/events.js";
import { type Frame, FrameParser } from "../../executor/protocol/frames.js";
import type { Job, JobResult } from "../../plan/job.js";
import { describeCrash } from "../crash.js";
import type { BridgeMessage, Command, DefinedStage, TaskNote } from "./messages.js";
import { Progress } from "./progress.js";
import type { RemotePlan } from "./remote-plan.js";
import { SparkJob } from "./spark-job.js";
import type { Submission } from "./submission.js";

/** How often a job is repeated because lost data came out different. */
const MAX_REPEATS = 10;
/** How long a failed job waits for its tasks to be killed. One on a lost machine may never be. */
const STRAGGLER_TIMEOUT_MS = 15_000;
const KILLED_EXIT_CODE = 128 + 9;

export interface JobContext {
  readonly plan: RemotePlan;
  readonly submission: Submission;
  send(command: Command): void;
  emit(event: UntimedEvent): void;
}

/** Runs jobs on a bridge that has started. */
export class JobRunner {
  private readonly running = new Map<number, SparkJob>();
  private readonly progress: Progress;
  /** A task can outlive its job and still cache a partition, which is then never computed, or counted, again. */
  private onLateReport: Job["onReport"];
  private lastId = 0;
  private isClosed = false;

  constructor(private readonly context: JobContext) {
    this.progress = new Progress((stageId) => this.jobsOf(stageId), context.emit);
  }

  async run(jobId: number, job: Job, bundles: number): Promise<JobResult> {
    const { plan, submission } = this.context;
    let isFrugal = false;
    for (let repeats = 0; repeats <= MAX_REPEATS; repeats++) {
      job.signal?.throwIfAborted();
      const dataset = plan.define(job.dataset);
      const retries = new RetryPolicy(submission.maxTaskAttempts, isFrugal);
      const submitted: SparkJob = new SparkJob(jobId, job, retries, isFrugal);
      const { blocks, failure, needsFrugality } = await this.submit(submitted, dataset, bundles);
      isFrugal ||= needsFrugality;
      if ((needsFrugality || plan.remoteId(job.dataset) !== dataset) && !this.isClosed) continue;
      if (failure) throw failure();
      return { blocks, revision: plan.revision(job.dataset) };
    }
    throw new SparkError(
      `${job.dataset.name}: shuffle output was recomputed and came out different ${MAX_REPEATS} times. ` +
        "Turn spark.speculation off, or checkpoint the RDD whose functions are not deterministic.",
    );
  }

  /** Fails the running jobs: the bridge has gone. */
  close(error: unknown): void {
    this.isClosed = true;
    for (const job of this.running.values()) {
      job.fail(() => error);
      job.end(undefined);
    }
  }

  receive({ message, body }: Frame<BridgeMessage>): void {
    const job = "job" in message ? this.running.get(message.job) : undefined;
    switch (message.type) {
      case "stages":
        if (job) this.learnStages(job, message.stages);
        break;
      case "block":
        if (job?.addBlock(message.index, body) !== false) break;
        job.fail(() => new ResultTooLargeError(job.job.maxResultBytes as number));
        this.context.send({ type: "cancel", job: message.job });
        break;
      case "partition":
        job?.finishPartition(message.index);
        break;
      case "ended":
        job?.end(message.error);
        break;
      case "note": {
        const parser = new FrameParser<TaskNote>();
        parser.push(body);
        this.takeNote(parser.next() as Frame<TaskNote>);
        break;
      }
      case "stageStart":
      case "stageEnd":
      case "taskStart":
      case "taskEnd":
        this.progress.receive(message);
    }
  }

  private async submit(submitted: SparkJob, dataset: number, bundles: number): Promise<SparkJob> {
    const { plan, send } = this.context;
    const { signal, partitions, labels } = submitted.job;
    const job = ++this.lastId;
    const cancel = (): void => {
      submitted.fail(() => signal?.reason, "cancelled");
      send({ type: "cancel", job });
    };
    this.running.set(job, submitted);
    const { isFrugal } = submitted;
    send({
      type: "run",
      job,
      dataset,
      partitions,
      resources: [...plan.keptResources],
      isFrugal,
      bundles,
      ...labels,
    });
    signal?.addEventListener("abort", cancel);
    await submitted.ended;
    signal?.removeEventListener("abort", cancel);
    const deadline = performance.now() + STRAGGLER_TIMEOUT_MS;
    const mustWait = (): boolean => !this.isClosed && this.progress.hasStragglers(submitted.stages);
    while (submitted.failure && mustWait() && performance.now() < deadline) await sleep(20);
    this.running.delete(job);
    this.onLateReport = submitted.job.onReport;
    return submitted;
  }

  private learnStages({ stages, job }: SparkJob, given: readonly DefinedStage[]): void {
    const datasets = job.watcher && this.context.plan.ancestry(job.dataset);
    for (const { dataset: remoteId, ...stage } of given) {
      stages.set(stage.stageId, stage);
      const dataset = datasets?.get(remoteId);
      if (dataset) job.watcher?.stageKnown(stage.stageId, dataset);
    }
  }

  private jobsOf(stageId: number, starter?: number): SparkJob[] {
    return [...this.running].flatMap(([id, job]) => (id === starter || job.stages.has(stageId) ? job : []));
  }

  private takeNote({ message: { task, note }, body }: Frame<TaskNote>): void {
    switch (note.type) {
      case "print":
        process[note.stream].write(body);
        break;
      case "report":
        (this.jobsOf(task.stageId, task.job)[0]?.job.onReport ?? this.onLateReport)?.(body);
        break;
      case "computed":
        this.context.plan.computed(note.dataset, note.partition, note.digest, note.metrics.bytesWritten);
        this.progress.addMetrics(task.taskId, note.metrics);
        break;
      case "failed":
        this.taskFailed(task, this.context.submission.advise(note.failure));
        break;
      case "crashed": {
        const how =
          note.code === KILLED_EXIT_CODE ? "was killed by SIGKILL" : `exited with code ${note.code}`;
        this.taskFailed(
          task,
          describeCrash(how, note.output, this.context.submission.nodeMemory, note.wasUsed),
        );
      }
    }
  }

  private taskFailed(
    { job: starter, taskId, stageId, partition }: TaskNote["task"],
    failure: TaskFailure,
  ): void {
    const { send } = this.context;
    this.progress.addError(taskId, failure.message);
    let mustCancel = !failure.retryable;
    for (const job of this.jobsOf(stageId, starter)) {
      job.job.watcher?.taskFailed(taskId, failure);
      if (job.retries.shouldRetry(stageId, partition, failure)) {
        if (job.isFrugal || job.failure || !job.retries.isFrugal(stageId)) continue;
        // Spark's own retry would be the same task, so the job is submitted again. Finished shuffles stand.
        job.needsFrugality = true;
        mustCancel = true;
      }
      const attempts = job.retries.failuresOf(stageId, partition);
      job.fail(() => {
        const stageName = (job.stages.get(stageId) ?? job.job.dataset).name;
        return new TaskError(failure, { stageId, stageName, partition, attempts });
      });
    }
    // Spark would run it again.
    if (mustCancel) send({ type: "cancelStage", stageId });
  }
}
