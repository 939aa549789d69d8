import type { TaskFailure } from "../../errors.js";
import type { Locality, Outcome } from "../../events/events.js";
import type { TaskMetrics } from "../../events/metrics.js";
import type { Input, StorageLevel } from "../../plan/dataset.js";
import type { YarnReport } from "./yarn/report.js";

/** From the driver to the bridge, in frames. Datasets go by ids of the bridge's, resources by their own. */
export type Command =
  | { readonly type: "bundle"; readonly path: string }
  /** The body is the resource. */
  | { readonly type: "resource"; readonly id: number }
  /** The body belongs to the next partition of the next `dataset`. */
  | { readonly type: "payload" }
  | {
      readonly type: "dataset";
      readonly id: number;
      readonly name: string;
      readonly parents: readonly number[];
      readonly code: number;
      /** With the code. */
      readonly resources: readonly number[];
      readonly inputs: readonly (readonly Input[])[];
      /** The preferred locations of each partition. */
      readonly locations: readonly (readonly string[])[];
      readonly storage?: StorageLevel;
      /** Makes it a shuffle, of which the other fields describe the map side. */
      readonly reducers?: number;
    }
  | {
      readonly type:
        | "unpersist"
        | "abandon"
        | "release"
        | "detach"
        | `${"evict" | "empty" | "release"}Resource`;
      readonly id: number;
    }
  | {
      readonly type: "run";
      readonly job: number;
      readonly dataset: number;
      readonly partitions: readonly number[];
      /** Those that Node executors may keep. */
      readonly resources: readonly number[];
      /** Whether its tasks spill early. */
      readonly isFrugal: boolean;
      /** How many bundles there are by now. */
      readonly bundles: number;
      readonly group?: string;
      readonly description?: string;
    }
  | { readonly type: "cancel"; readonly job: number }
  /** `reply` is the JSON of the message that the task gets. */
  | { readonly type: "answer"; readonly id: number; readonly reply: string }
  | { readonly type: "cancelStage"; readonly stageId: number }
  | {
      readonly type: "call";
      readonly id: number;
      readonly method: string;
      readonly args: readonly unknown[];
    };

export interface SparkStage {
  readonly stageId: number;
  readonly name: string;
  readonly numPartitions: number;
}

export interface DefinedStage extends SparkStage {
  /** The bridge's id for what it computes, unless that was abandoned. */
  readonly dataset?: number;
}

export interface SparkTask {
  readonly taskId: number;
  readonly stageId: number;
  readonly partition: number;
  readonly attempt: number;
  readonly executor: string;
  readonly host: string;
  readonly locality: Locality;
}

/** What Spark's scheduler did. */
export type SparkEvent =
  | {
      readonly type: "stageStart";
      readonly stageId: number;
      readonly parentIds: number[];
      readonly numTasks: number;
    }
  | { readonly type: "stageEnd"; readonly stageId: number; readonly error?: string }
  | { readonly type: "taskStart"; readonly task: SparkTask }
  | {
      readonly type: "taskEnd";
      readonly task: SparkTask;
      readonly outcome: Outcome;
      readonly error?: string;
    };

/** From the bridge to the driver. */
export type BridgeMessage =
  | SparkEvent
  | YarnReport
  | { readonly type: "ready"; readonly applicationId: string; readonly uiWebUrl?: string }
  | { readonly type: "executorAdded"; readonly executor: string; readonly cores: number }
  | { readonly type: "executorLost"; readonly executor: string; readonly reason: string }
  /** All that a job may need. */
  | { readonly type: "stages"; readonly job: number; readonly stages: readonly DefinedStage[] }
  /** Each block of the `index`th partition asked for, as the body, and then its end. */
  | { readonly type: "block" | "partition"; readonly job: number; readonly index: number }
  | { readonly type: "ended"; readonly job: number; readonly error?: string }
  /** The body is the frame of a `TaskNote`. */
  | { readonly type: "note" }
  /** From a task, which waits for the `answer`. `args` is JSON. */
  | { readonly type: "question"; readonly id: number; readonly args: string }
  | { readonly type: "reply"; readonly id: number; readonly value?: unknown; readonly error?: string };

/** From a running task. It may overtake the events that announce its stage. */
export interface TaskNote {
  /** `job` started the stage. Other jobs may share it. */
  readonly task: Pick<SparkTask, "taskId" | "stageId" | "partition"> & { readonly job: number };
  readonly note:
    | { readonly type: "print"; readonly stream: "stdout" | "stderr" }
    | { readonly type: "report" }
    | {
        readonly type: "computed";
        readonly dataset: number;
        readonly partition: number;
        /** Differs when the content does. */
        readonly digest: string;
        readonly metrics: TaskMetrics;
      }
    | { readonly type: "failed"; readonly failure: TaskFailure }
    | { readonly type: "crashed"; readonly code: number; readonly output: string; readonly wasUsed: boolean };
}
