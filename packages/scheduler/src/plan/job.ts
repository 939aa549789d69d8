import type { PackageLocation } from "../closures/index.js";
import type { TaskFailure } from "../errors.js";
import type { JobLabels, OptimizerSummary } from "../events/events.js";
import type { ComputeDataset } from "./dataset.js";

/** Is told what events leave out, each time before the event that it belongs to. */
export interface JobWatcher {
  stageKnown(stageId: number, dataset: ComputeDataset): void;
  taskFailed(taskId: number, failure: TaskFailure): void;
}

/** A request for some partitions of a dataset. */
export interface Job {
  readonly dataset: ComputeDataset;
  /** Distinct partition numbers. */
  readonly partitions: readonly number[];
  /** The npm packages that the dataset and its ancestors import. A cluster is sent them. */
  readonly packages?: readonly PackageLocation[];
  /** Files and folders of the backend's `filesFolder`. A cluster is sent them. */
  readonly files?: readonly string[];
  /** Shown in its `jobStart` event, and to Spark. */
  readonly labels?: JobLabels;
  /** Aborting it stops the job's tasks and rejects the job with the signal's reason. */
  readonly signal?: AbortSignal;
  /** The job fails with a `ResultTooLargeError` once its blocks pass this size. Default: no limit. */
  readonly maxResultBytes?: number;
  /** Receives what each successful computation returned. One that runs again reports again. */
  readonly onReport?: (report: Uint8Array) => void;
  /** Called as the job ends, for more fields of its `jobEnd` event. */
  readonly summarize?: () => { readonly optimizer?: OptimizerSummary };
  readonly watcher?: JobWatcher;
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
