/**
 * What a context tells `rdd run` and `rdd shell` for their page, beyond its events. It is no part of the API, and none
 * of it is worked out unless the channel has a subscriber.
 */
import { type Channel, channel } from "node:diagnostics_channel";

/** An operator of a stage. */
export interface Step {
  readonly operator: string;
  /** Such as `join at main.ts:5`. */
  readonly label: string;
  /** What `setName` called its RDD. */
  readonly name?: string;
  /** Set if the stage begins with the shuffle of this operator. */
  readonly shuffle?: { readonly partitioner: "hash" | "range" | "custom" };
  /** Set if an earlier stage has stored its records. */
  readonly isCached?: boolean;
}

/** The files that one partition reads. */
export interface PartitionFiles {
  readonly largest: string;
  readonly count: number;
  /** Whether the largest is compressed in a way that cannot be split. */
  readonly isUnsplittable: boolean;
}

/** What a stage does. */
export interface StagePlan {
  /** The same for every stage that writes one shuffle, to which Spark gives a new id in each job. */
  readonly id: number;
  /** In the order in which records meet them. */
  readonly steps: readonly Step[];
  /** Whether it only takes the size of a join, for the optimiser. */
  readonly measures: boolean;
  /** Set if it reads files. It answers only while the stage runs. */
  filesOf?(partition: number): PartitionFiles | undefined;
}

export interface Key {
  readonly hash: number;
  /** Left out if records are private. */
  readonly text?: string;
  readonly isObject: boolean;
}

/** The most frequent of the keys that one operator has read, by a sample. */
export interface KeyCount {
  readonly operator: string;
  /** Whether they were looked up in a broadcast table, and not shuffled. */
  readonly isBroadcast: boolean;
  readonly seen: number;
  readonly top?: Key & { readonly records: number };
}

/** The pairs that a join has made of keys that repeat, and the key that made most. */
export interface JoinOutput {
  readonly operator: string;
  readonly pairs: number;
  readonly key: Key;
  readonly left: number;
  readonly right: number;
  /** The side that several tasks have in full, if the join is broadcast or spread. */
  readonly shared?: "left" | "right";
}

/** What a task has seen so far. A long one reports several times, so that it is understood even if it never ends. */
export interface Observation {
  readonly stageId: number;
  readonly partition: number;
  readonly attempt: number;
  /** Whether it is the first that its executor runs. */
  readonly isFirst: boolean;
  /** Since its executor began it, by that executor's clock. */
  readonly ranMs: number;
  /** Of that, the time for the program's packages, broadcasts, `setup` and `perExecutor` values. */
  readonly setUpMs: number;
  readonly keys: readonly KeyCount[];
  readonly join?: JoinOutput;
  /** If it has spilled: its executor's budget, and one that would have held everything. */
  readonly memory?: { readonly budget: number; readonly needed: number };
}

/** An error, in its parts. */
export interface Fault {
  readonly name: string;
  readonly message: string;
  /** The user's `file:line`. */
  readonly location?: string;
  /** The operator that it is about, such as `textFile at main.ts:5`, if no line of the user's threw it. */
  readonly origin?: string;
  /** Such as the record in hand. */
  readonly details?: readonly string[];
  /** Whether it is rdd-ts's own, whose message has the remedy. */
  readonly isOurs?: boolean;
}

export type Detail =
  /** `cores` is unknown on a cluster. */
  | { readonly type: "backend"; readonly cores: number | undefined }
  | { readonly type: "sparkUi"; readonly url: string }
  | { readonly type: "plan"; readonly stageId: number; readonly plan: StagePlan }
  | { readonly type: "observation"; readonly observation: Observation }
  | { readonly type: "taskFault"; readonly taskId: number; readonly fault: Fault }
  /** It belongs to the jobs and actions that ended with its message. */
  | { readonly type: "jobFault"; readonly fault: Fault }
  | { readonly type: "stopping" };

export interface DetailMessage {
  readonly context: unknown;
  readonly appName: string;
  readonly detail: Detail;
}

export const details: Channel = channel("rdd-ts:details");

/** Global, because each package, and each of its builds, bundles its own copy of this file. */
const UI_URL = Symbol.for("rdd-ts.ui-url");
const globals = globalThis as { [UI_URL]?: string };

/** The address of the live page, if the command serves one. */
export function livePageUrl(): string | undefined {
  return globals[UI_URL];
}

export function setLivePageUrl(url: string): void {
  globals[UI_URL] = url;
}
