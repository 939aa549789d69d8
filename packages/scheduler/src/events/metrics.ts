/** What one task read, wrote and spilled. */
export interface TaskMetrics {
  recordsRead: number;
  bytesRead: number;
  recordsWritten: number;
  bytesWritten: number;
  spills: number;
  bytesSpilled: number;
}

export function noMetrics(): TaskMetrics {
  return { recordsRead: 0, bytesRead: 0, recordsWritten: 0, bytesWritten: 0, spills: 0, bytesSpilled: 0 };
}

/**
 * The metrics of a task that computed some persisted partitions and then its own, given those of each in turn. What it
 * put in the cache and read back is neither its input nor its output.
 */
export function totalMetrics(steps: readonly TaskMetrics[]): TaskMetrics {
  if (steps.length === 1) return steps[0];
  const total = noMetrics();
  for (const step of steps) {
    const records = Math.min(total.recordsWritten, step.recordsRead);
    const bytes = Math.min(total.bytesWritten, step.bytesRead);
    total.recordsRead += step.recordsRead - records;
    total.bytesRead += step.bytesRead - bytes;
    total.recordsWritten += step.recordsWritten - records;
    total.bytesWritten += step.bytesWritten - bytes;
    total.spills += step.spills;
    total.bytesSpilled += step.bytesSpilled;
  }
  const { recordsWritten, bytesWritten } = steps[steps.length - 1];
  return { ...total, recordsWritten, bytesWritten };
}
