import type { TaskMetrics } from "../events/metrics.js";
import type { Extent } from "./storage/block-file.js";

/** The blocks of one input partition. It can be read more than once. */
export interface BlockInput extends Iterable<Uint8Array> {
  /** Their total size, where it is known before reading. */
  readonly bytes: number | undefined;
}

/** An operator's share of the executor's memory budget. */
export interface Reservation {
  /** The most that `resize` can ever grant. */
  readonly limit: number;
  /** Asks to hold `bytes` in all. After `false` the operator should spill, and resize to 0. */
  resize(bytes: number): boolean;
}

/** A temporary file of blocks, which is gone when closed or when the task ends. */
export interface SpillFile {
  append(block: Uint8Array): Extent;
  read(extent: Extent): Uint8Array;
  close(): void;
}

/** One partition to compute, and what the executor offers for it. */
export interface Task {
  readonly stageId: number;
  readonly partition: number;
  /** Counts from 0. */
  readonly attempt: number;
  readonly payload: Uint8Array;
  /** In the order of the partition's `inputs` in the plan. */
  readonly inputs: readonly BlockInput[];
  /** Blocks are counted by the executor; the program adds records, spills and the bytes of its own files. */
  readonly metrics: TaskMetrics;
  /** The executor's whole budget in bytes. */
  readonly executorMemory: number;
  /** The dataset's code, as `load` made it. Recently used code is not fetched or loaded again. */
  code<T>(load: (bytes: Uint8Array) => T): T;
  /** One of the dataset's resources, as `load` made it. Fetched and loaded once per executor. */
  resource<T>(id: number, load: (bytes: Uint8Array) => T): T;
  /**
   * Outputs a block, which the caller must not change afterwards. On the map side of a shuffle, tag it: it is then
   * written at once, and its memory may be used again.
   */
  emit(block: Uint8Array, reducePartition?: number): void;
  reserve(): Reservation;
  spillFile(): SpillFile;
  /** Calls a service of the host and waits for its answer. */
  callHost(method: string, args: readonly unknown[], body?: Uint8Array): { value: unknown; body: Uint8Array };
}

/** Every task that an executor makes. The public `Task` promises less. */
export interface InternalTask extends Task {
  /** Where the `files` of jobs are. */
  readonly filesFolder: string;
  /** The bytes of one of the dataset's resources, fetched at each call. They may be a view of `scratch`. */
  fetch(id: number, scratch?: Buffer): Uint8Array;
  /** Sends something to the job's `onReport` now, whether or not the task will succeed. */
  report(bytes: Uint8Array): void;
  /** Settles as `work` does, or rejects once the executor is killed. One without a process of its own stops only here. */
  unlessKilled(work: Promise<unknown>): Promise<unknown>;
}

/**
 * Computes one partition. What it returns goes to the job's `onReport`. If it throws an error whose `retryable` is
 * `false`, the job fails without another attempt.
 */
export type Program = (task: Task) => Promise<Uint8Array | undefined> | Uint8Array | undefined;
