import type { UntimedEvent } from "../events/events.js";
import type { TaskDescription } from "../executor/protocol/messages.js";
import type { Dataset, Resource } from "../plan/dataset.js";
import type { BlockLocation } from "./block-manager-master.js";

/** All that the DAG scheduler does to the world. No method may call back into it before returning. */
export interface Cluster {
  /** Executors are numbered from 0. Each does one thing at a time, and a dead one's successor has its number. */
  readonly size: number;
  /** For a task of several partitions, `leaseEnded` should follow if one of them is slow. */
  launch(executor: number, task: TaskDescription, payloads: Uint8Array[], resources: Resource[]): void;
  /** Has the executor write a cached partition to its file. */
  share(executor: number, file: string): void;
  /** Ends the executor's task soon, by killing the executor if need be. */
  interrupt(executor: number): void;
  discard(location: BlockLocation): void;
  fileExists(file: string): boolean;
  /** Asks for `release` to be called once the program can no longer reach `dataset`. */
  watch(dataset: Dataset): void;
  emit(event: UntimedEvent): void;
}
