import type { ComputeDataset, ShuffleDataset } from "../plan/dataset.js";
import type { Job, JobResult } from "../plan/job.js";
import { Pace } from "./packing.js";
import type { RetryPolicy } from "./retry-policy.js";

/** A submitted job and what it has gathered. */
export interface ActiveJob {
  readonly id: number;
  readonly job: Job;
  readonly results: Map<number, Uint8Array[]>;
  resultBytes: number;
  /** The shuffles that this job has run or reported as skipped. */
  readonly seenShuffles: Set<number>;
  /** For each stored partition, the files of it that were found missing or corrupt. */
  readonly losses: Map<string, Set<string>>;
  readonly resolve: (result: JobResult) => void;
  readonly reject: (error: unknown) => void;
}

/** The tasks that compute one dataset: the map side of a shuffle, or a job's result. */
export class Stage {
  /** Given when the stage starts, so that parents have lower ids. */
  id: number | undefined;
  /** The stages that must finish first, and those that wait for this one. */
  readonly blockers = new Set<Stage>();
  readonly dependents = new Set<Stage>();
  /** The partitions that running tasks hold, and how many tasks those are. */
  readonly running = new Set<number>();
  executors = 0;
  /** How often each partition has been begun. */
  readonly attempts = new Map<number, number>();
  readonly pace = new Pace();
  /** Partitions that any executor may try, last first. */
  private unplaced: number[] = [];
  /** Partitions that wait for the executor that holds their input. */
  private readonly placed = new Map<number, number[]>();
  /** Partitions that wait for another executor to share an input. */
  private parked: number[] = [];

  constructor(
    readonly dataset: ComputeDataset,
    /** A job that needs this stage. Others may too. */
    public owner: ActiveJob,
    readonly retries: RetryPolicy,
    readonly shuffle?: ShuffleDataset,
  ) {}

  /** How many partitions any executor may take. */
  get waiting(): number {
    return this.unplaced.length;
  }

  nextAttempt(partition: number): number {
    return this.attempts.get(partition) ?? 0;
  }

  /** Replaces the queue by those of `partitions` that are not running. */
  schedule(partitions: readonly number[]): void {
    this.unplaced = partitions.filter((partition) => !this.running.has(partition)).reverse();
    this.placed.clear();
    this.parked = [];
  }

  next(executor: number): number | undefined {
    return this.placed.get(executor)?.shift() ?? this.unplaced.pop();
  }

  retry(partition: number): void {
    this.unplaced.push(partition);
  }

  place(partition: number, executor: number): void {
    const queue = this.placed.get(executor);
    if (queue) queue.push(partition);
    else this.placed.set(executor, [partition]);
  }

  park(partition: number): void {
    this.parked.push(partition);
  }

  unpark(): void {
    for (const partition of this.parked.splice(0).reverse()) this.unplaced.push(partition);
  }
}
