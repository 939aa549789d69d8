import type { TaskFailure } from "../errors.js";

/** The one place that decides whether a partition that failed is computed again, on any backend. */
export class RetryPolicy {
  private readonly failures = new Map<string, number>();

  constructor(private readonly maxAttempts: number) {}

  /** Counts a failed attempt, and says whether to make another. */
  shouldRetry(stageId: number, partition: number, failure: TaskFailure): boolean {
    const failures = this.failuresOf(stageId, partition) + 1;
    this.failures.set(`${stageId}/${partition}`, failures);
    return failure.retryable && failures < this.maxAttempts;
  }

  failuresOf(stageId: number, partition: number): number {
    return this.failures.get(`${stageId}/${partition}`) ?? 0;
  }

  /** A partition that is lost after this has all its attempts again. */
  succeeded(stageId: number, partition: number): void {
    if (this.failures.size > 0) this.failures.delete(`${stageId}/${partition}`);
  }
}
