// What the planner tells the runtime: a stage's code is a list of calls, and a task's payload is a recipe over them.

import type { Observation } from "../../../../common/watching.js";
import type { Serializer } from "../codec/serializers.js";
import type { Meaning } from "./logic/meaning.js";
import type { RuleName } from "./rule-names.js";

/** A use of a kernel by one RDD or action. */
export interface KernelCall {
  /** Unique within the driver. Accumulators count each call once per partition. */
  readonly id: number;
  readonly kernel: string;
  /** The public method that made the call, for messages. */
  readonly operator: string;
  readonly args: Record<string, unknown>;
  /** Further arguments, which are rebuilt afresh for each task. */
  readonly shipped: Record<string, Uint8Array>;
  /** The names of those that an executor instead rebuilds once, for all its tasks. */
  readonly reused: readonly string[];
  /** The resources of the broadcasts and accumulators that those arguments use. */
  readonly resources: readonly number[];
  /** Whether the kernel is known to wait for promises. */
  readonly waits: boolean;
  /** Set by the optimiser. */
  readonly meaning?: Meaning;
  readonly largeCapture?: LargeCapture;
  /** Said once the kernel runs. */
  readonly warning?: readonly [cause: string, message: string];
}

/** A value that is costly to rebuild for each partition, and that could be broadcast instead. */
export interface LargeCapture {
  /** Unique within the driver. */
  readonly id: number;
  /** The operator and its place in the program. */
  readonly place: string;
  readonly variable: string | undefined;
  /** Of one copy, roughly in keys and values. */
  readonly cost: number;
}

/** The contents of large buffers travel as resources of up to this size. */
export const PAGE_BYTES = 4 * 2 ** 20;

/** In place of a call's index: read the task's input number `partition`, as records or as a shuffle's pairs. */
export const READ_RECORDS = -1;
export const READ_PAIRS = -2;
/** In place of a call's index: join the inputs end to end. */
export const CONCATENATE = -3;

/** Takes the results of `arity` earlier instructions as its inputs. */
export type Instruction = readonly [call: number, partition: number, arity: number, data: unknown];

/** Instructions in postfix order, so that a lineage of any depth is a flat list. The last gives the task's output. */
export type Recipe = readonly Instruction[];

/** What one call added to one accumulator while it computed one partition. */
export interface AccumulatorUpdate {
  readonly accumulator: number;
  readonly call: number;
  readonly partition: number;
  additions: number;
  total: unknown;
}

/** What one task tells the driver besides its records. */
export interface TaskReport {
  /** False if the task stopped reading early, and so may have seen only part of a partition. */
  readonly isWhole: boolean;
  readonly updates: readonly AccumulatorUpdate[];
  /** Messages, by cause. */
  readonly warnings: ReadonlyMap<string, string>;
  /** One for each copy that the task made. */
  readonly copies: readonly LargeCapture[];
  /** How many records, or other units of its own, each of the optimiser's rules dealt with. */
  readonly applied: ReadonlyMap<RuleName, number>;
}

/** What a watched task tells the driver while it runs. */
export interface ObservationReport {
  readonly observation: Observation;
}

/** What all the tasks of a stage share. */
export interface EncodedStage {
  readonly calls: readonly KernelCall[];
  /** The driver's `process.argv`, which the user's functions expect to see. */
  readonly argv: string[];
  readonly setup?: SetupCall;
  readonly optimize: boolean;
  /** Whether tasks send observations, for the report. */
  readonly isWatched: boolean;
}

/** What a context has each executor do before its first task. */
export interface SetupCall {
  /** The resource that holds the shipped {@link Setup}. */
  readonly resource: number;
  /** Those of the `perExecutor` values, broadcasts and accumulators that it uses. */
  readonly resources: readonly number[];
}

/** The options of a context that executors need. */
export interface Setup {
  readonly setup?: () => unknown;
  readonly serializers?: readonly Serializer[];
  readonly recordsInErrors?: boolean;
}
