import type { Outcome, UntimedEvent } from "../../events/events.js";
import { type TaskMetrics, totalMetrics } from "../../events/metrics.js";
import type { SparkEvent, SparkStage, SparkTask } from "./messages.js";

/** What progress needs to know of a job. */
export interface WatchedJob {
  readonly jobId: number;
  readonly stages: ReadonlyMap<number, SparkStage>;
  /** The stages that ran or were skipped while it ran. */
  readonly seenStages: Set<number>;
  /** How its stages end if they do not succeed. */
  readonly outcome: Outcome;
}

interface RunningTask {
  facts?: SparkTask;
  readonly steps: TaskMetrics[];
  error?: string;
}

/** Turns Spark's events into the scheduler's. Stages and tasks keep the ids that Spark's web UI shows. */
export class Progress {
  private readonly tasks = new Map<number, RunningTask>();
  private readonly runningStages = new Set<number>();

  constructor(
    private readonly jobsOf: (stageId: number) => readonly WatchedJob[],
    private readonly emit: (event: UntimedEvent) => void,
  ) {}

  /** Whether a task still runs that belongs to one of these stages, and that no job needs. */
  hasStragglers(stages: ReadonlyMap<number, unknown>): boolean {
    return [...this.tasks.values()].some(
      ({ facts }) => facts && stages.has(facts.stageId) && !this.runningStages.has(facts.stageId),
    );
  }

  /** A task computes its uncached parents too, so it may report several times. */
  addMetrics(taskId: number, metrics: TaskMetrics): void {
    this.task(taskId).steps.push(metrics);
  }

  addError(taskId: number, error: string): void {
    this.task(taskId).error = error;
  }

  receive(event: SparkEvent): void {
    if (event.type === "stageStart") {
      this.startStage(event);
    } else if (event.type === "stageEnd") {
      const { stageId, error } = event;
      const outcome = error === undefined ? "succeeded" : (this.jobsOf(stageId)[0]?.outcome ?? "failed");
      if (this.runningStages.delete(stageId)) this.emit({ type: "stageEnd", stageId, outcome });
    } else if (event.type === "taskStart") {
      this.task(event.task.taskId).facts = event.task;
      this.emit({ type: "taskStart", ...event.task });
    } else {
      const { facts, steps, error } = this.task(event.task.taskId);
      this.tasks.delete(event.task.taskId);
      // Spark ends a finished task a second time when its output is lost.
      if (!facts) return;
      const outcome = error === undefined ? event.outcome : "failed";
      const metrics = steps.length > 0 ? totalMetrics(steps) : undefined;
      const details = outcome === "succeeded" ? { metrics } : { error: error ?? event.error };
      this.emit({ type: "taskEnd", ...facts, outcome, ...details });
    }
  }

  private startStage(event: SparkEvent & { type: "stageStart" }): void {
    const jobs = this.jobsOf(event.stageId);
    for (const { jobId, stages, seenStages } of jobs) {
      for (const parent of event.parentIds) {
        const skipped = !seenStages.has(parent) && stages.get(parent);
        if (skipped) this.emit({ type: "stageSkipped", jobId, ...skipped });
        seenStages.add(parent);
      }
      seenStages.add(event.stageId);
    }
    if (jobs.length === 0) return;
    this.runningStages.add(event.stageId);
    this.emit({ ...event, jobId: jobs[0].jobId, ...(jobs[0].stages.get(event.stageId) as SparkStage) });
  }

  private task(taskId: number): RunningTask {
    const task = this.tasks.get(taskId) ?? { steps: [] };
    this.tasks.set(taskId, task);
    return task;
  }
}
