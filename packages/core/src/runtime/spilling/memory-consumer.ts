import type { Reservation, Task } from "@rdd-ts/scheduler/internal/executor";
import { megabytes, show } from "../../../../../common/describe.js";
import { UsageError } from "../../errors.js";

const MAX_STEP_BYTES = 2 ** 20;
/** The pool also watches the real heap, so it is asked now and then even when the estimate has not grown. */
const CHECKS_BETWEEN_ASKS = 16;
/** A heap is never much smaller than twice this, however small the budget. */
const MIN_GROUP_BYTES = 96 * 2 ** 20;

/** A reservation that is cheap to check often, because it grows in steps. */
export class MemoryConsumer {
  private readonly reservation: Reservation;
  private granted = 0;
  private checks = 0;

  constructor(task: Task) {
    this.reservation = task.reserve();
  }

  get limit(): number {
    return this.reservation.limit;
  }

  /** Whether the operator may go on holding `bytes`. */
  covers(bytes: number): boolean {
    if (bytes <= this.granted && ++this.checks < CHECKS_BETWEEN_ASKS) return true;
    this.checks = 0;
    const wanted = bytes <= this.granted ? this.granted : bytes + Math.min(MAX_STEP_BYTES, this.limit / 64);
    if (!this.reservation.resize(wanted)) return false;
    this.granted = wanted;
    return true;
  }

  release(): void {
    this.reservation.resize(0);
    this.granted = 0;
  }
}

/** The most memory that the values of one key may take. They cannot be spilled: the user gets them as one array. */
export function groupLimit(task: Task): number {
  return Math.max(MIN_GROUP_BYTES, task.executorMemory / 2);
}

export function checkGroupSize(task: Task, operator: string, key: unknown, bytes: number): void {
  if (bytes <= groupLimit(task)) return;
  throw new UsageError(
    `${operator} has more than ${megabytes(groupLimit(task))} of values for the key ${show(key)}, too much for one ` +
      "executor. Reduce them as they come with reduceByKey or aggregateByKey, or raise executorMemory.",
  );
}
