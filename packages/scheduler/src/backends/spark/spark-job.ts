import type { RetryPolicy } from "../../dag/retry-policy.js";
import { SparkError } from "../../errors.js";
import type { Outcome } from "../../events/events.js";
import type { Job } from "../../plan/job.js";
import type { SparkStage } from "./messages.js";
import type { WatchedJob } from "./progress.js";

/** Spark's account of a failure, without the JVM's stack. */
function sparkError(text: string): Error {
  const cause = text.replace(/^[\w.]+SparkException: /, "").split(/\n\s+at |\nDriver stacktrace/)[0];
  const advice = cause.includes("StackOverflowError")
    ? "The lineage is too deep for Spark: checkpoint an RDD along the way."
    : "The executors' logs on the cluster may say more.";
  return new SparkError(`Spark gave up the job: ${cause.trim()}\n${advice}`);
}

/** One submission of a job to Spark. */
export class SparkJob implements WatchedJob {
  readonly blocks: Uint8Array[][];
  readonly stages = new Map<number, SparkStage>();
  readonly seenStages = new Set<number>();
  /** Resolves when Spark has ended it. */
  readonly ended: Promise<void>;
  outcome: Outcome = "failed";
  /** The first thing that went wrong. Ask once the job has ended, when the names of its stages are known. */
  failure: (() => unknown) | undefined;
  /** Set when it is given up, to be submitted again with tasks that spill early. */
  needsFrugality = false;
  private bytes = 0;
  private resolve = (): void => {};

  constructor(
    readonly jobId: number,
    readonly job: Job,
    readonly retries: RetryPolicy,
    readonly isFrugal: boolean,
  ) {
    this.blocks = job.partitions.map(() => []);
    this.ended = new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  /** False if the result has grown too large. */
  addBlock(index: number, block: Uint8Array): boolean {
    if (this.failure) return true;
    this.blocks[index].push(block);
    this.bytes += block.length;
    return this.bytes <= (this.job.maxResultBytes ?? Number.POSITIVE_INFINITY);
  }

  finishPartition(index: number): void {
    if (!this.failure) this.job.onPartition?.(this.job.partitions[index], this.blocks[index]);
  }

  fail(error: () => unknown, outcome: Outcome = "failed"): void {
    if (this.failure) return;
    this.failure = error;
    this.outcome = outcome;
  }

  end(error: string | undefined): void {
    if (error !== undefined) this.fail(() => sparkError(error));
    this.resolve();
  }
}
