import type { SchedulerEvent } from "./events.js";
import type { ComputeDataset, Resource } from "./plan.js";
import type { PackageLocation } from "./shipping/index.js";

/** A request for some partitions of a dataset. */
export interface Job {
  readonly dataset: ComputeDataset;
  /** Distinct partition numbers. */
  readonly partitions: readonly number[];
  /** The npm packages that the dataset and its ancestors import. A cluster is sent them. */
  readonly packages?: readonly PackageLocation[];
  /** Aborting it stops the job's tasks and rejects the job with the signal's reason. */
  readonly signal?: AbortSignal;
  /** The job fails with a `ResultTooLargeError` once its blocks pass this size. Default: no limit. */
  readonly maxResultBytes?: number;
  /** Receives what each successful computation returned. One that runs again reports again. */
  readonly onReport?: (report: Uint8Array) => void;
  /** Receives each partition as it finishes, and again if it has to be recomputed. */
  readonly onPartition?: (partition: number, blocks: readonly Uint8Array[]) => void;
}

export interface JobResult {
  /** The blocks of each partition asked for, in the order asked. */
  readonly blocks: Uint8Array[][];
  /**
   * Changes when a shuffle upstream was recomputed and came out different. Results of two jobs over the same
   * parents belong together only if their revisions are equal.
   */
  readonly revision: number;
}

/** Runs plans: on this machine's cores, or on a Spark cluster. An idle backend never keeps the process alive. */
export interface Backend {
  defaultParallelism(): Promise<number>;
  /** When the promise settles, no task that only this job needed is still running. */
  run(job: Job): Promise<JobResult>;
  /** Drops the stored partitions of a dataset, and stops storing them. */
  unpersist(dataset: ComputeDataset): void;
  /** Lets executors drop their copies of a resource. */
  release(resource: Resource): void;
  /** Calls a service that only some backends offer, such as Hadoop's file systems. */
  call?(method: string, args: readonly unknown[]): Promise<unknown>;
  /** Fails the running jobs, ends the executors and removes temporary files. */
  stop(): Promise<void>;
}

/** What every backend is told. */
export interface BackendOptions {
  /** The path of the script that each executor runs. It calls `serveTasks`. */
  readonly executorScript: string;
  /** Each executor's memory budget in bytes. Default: a share of the machine's or container's memory. */
  readonly executorMemory?: number;
  /** The folder that holds temporary files. Default: the system's. */
  readonly localDir?: string;
  /** How often a task may fail before its job does. Default: 4. */
  readonly maxTaskAttempts?: number;
  readonly onEvent?: (event: SchedulerEvent) => void;
}

export const DEFAULT_TASK_ATTEMPTS = 4;
