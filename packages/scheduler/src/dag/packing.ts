/**
 * Decides how many partitions one task computes.
 *
 * Sending a task and waking its executor costs more than reading a small file. So once a stage's partitions have proved
 * tiny, a task takes several, and computes them in turn. Each still starts, ends, fails and is retried by itself.
 *
 * A guess can be wrong, so the task holds only a lease on those after its first: any that it has not begun when the
 * lease ends or is revoked go back to the stage. One slow partition never holds up the others.
 */

/** How long a task may go on starting partitions. */
export const LEASE_MS = 60;
/** How much work a task is given. Well under the lease, so that little is handed back. */
const TASK_MS = 30;
const MAX_PARTITIONS = 256;
/** Packing fewer saves nothing that can be measured, and unpacked partitions start in order. */
const MIN_WAITING = 64;
/** A task takes no more once its known inputs are this large. */
export const MAX_PACKED_BYTES = 2 ** 20;
/** The waiting partitions should make this many tasks for each executor, so that all finish together. */
const TASKS_PER_EXECUTOR = 4;

/** How long the partitions of one stage take, with more weight on recent ones. */
export class Pace {
  private typicalMs = Number.POSITIVE_INFINITY;

  record(ms: number): void {
    this.typicalMs = Number.isFinite(this.typicalMs) ? 0.75 * this.typicalMs + 0.25 * ms : ms;
  }

  /** How many of the `waiting` partitions the next task should take. */
  partitionsPerTask(waiting: number, executors: number): number {
    if (waiting < MIN_WAITING) return 1;
    const share = waiting / (TASKS_PER_EXECUTOR * executors);
    return Math.max(1, Math.floor(Math.min(MAX_PARTITIONS, TASK_MS / this.typicalMs, share)));
  }
}
