import type { TaskFailure } from "../errors.js";

function isOutOfMemory({ name, isOurs }: TaskFailure): boolean {
  return isOurs === true && name === "OutOfMemoryError";
}

/** The one place that decides whether a partition that failed is computed again, on any backend. */
export class RetryPolicy {
  private readonly failures = new Map<string, number>();
  /** By stage, the partitions that have run out of memory. */
  private readonly outOfMemory = new Map<number, Set<number>>();

  /** With `startsFrugal`, every task spills early from its first attempt. */
  constructor(
    private readonly maxAttempts: number,
    private readonly startsFrugal = false,
  ) {}

  /** Counts a failed attempt, and says whether to make another. */
  shouldRetry(stageId: number, partition: number, failure: TaskFailure): boolean {
    const failures = this.failuresOf(stageId, partition) + 1;
    this.failures.set(`${stageId}/${partition}`, failures);
    const hasRemedy = isOutOfMemory(failure) && this.becomeFrugal(stageId, partition);
    return (failure.retryable || hasRemedy) && failures < this.maxAttempts;
  }

  /** Whether a stage's tasks must spill early, as they do once one has run out of memory. */
  isFrugal(stageId: number): boolean {
    return this.startsFrugal || this.outOfMemory.has(stageId);
  }

  failuresOf(stageId: number, partition: number): number {
    return this.failures.get(`${stageId}/${partition}`) ?? 0;
  }

  /** A partition that is lost after this has all its attempts again. */
  succeeded(stageId: number, partition: number): void {
    if (this.failures.size > 0) this.failures.delete(`${stageId}/${partition}`);
  }

  /** False if the partition has already failed with early spills. */
  private becomeFrugal(stageId: number, partition: number): boolean {
    const partitions = this.outOfMemory.get(stageId) ?? new Set();
    if (this.startsFrugal || partitions.has(partition)) return false;
    this.outOfMemory.set(stageId, partitions.add(partition));
    return true;
  }
}
