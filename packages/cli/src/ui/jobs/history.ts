import type { SchedulerEvent, TaskMetrics } from "@rdd-ts/core";
import type { Fault, PartitionFiles, StagePlan } from "../../../../../common/watching.js";
import { Details, type Observed } from "./details.js";

type EventOf<Type> = Extract<SchedulerEvent, { type: Type }>;

/** Something that took time. It has neither `end` nor `outcome` while it runs. */
export interface Span {
  readonly start: number;
  end?: number;
  outcome?: EventOf<"jobEnd">["outcome"] | "skipped";
  error?: string;
}

export interface Task extends Span {
  readonly stage: Stage;
  readonly partition: number;
  readonly executor: string;
  readonly attempt: number;
  readonly files?: PartitionFiles;
  readonly observed?: Observed;
  metrics?: TaskMetrics;
  fault?: Fault;
}

export interface Stage extends Span {
  readonly id: number;
  readonly name: string;
  readonly plan?: StagePlan;
  readonly numPartitions: number;
  readonly tasks: Task[];
  parentIds: readonly number[];
  /** Counts of tasks. A stage that starts again, for output that was lost, wants more. */
  readonly count: { wanted: number; running: number; succeeded: number; failed: number };
}

export interface Job extends Span {
  readonly id: number;
  readonly name: string;
  readonly group?: string;
  readonly description?: string;
  readonly stages: Map<number, Stage>;
  optimizer?: EventOf<"jobEnd">["optimizer"];
}

/** What one context has done, put together from its events. */
export class History {
  readonly running = new Map<number, Job>();
  /** Every job, if finished ones are kept. */
  readonly jobs: Job[] = [];
  readonly lostExecutors: EventOf<"executorLost">[] = [];
  readonly warnings: EventOf<"warning">[] = [];
  readonly details = new Details();
  private readonly stages = new Map<number, Stage>();
  private readonly tasks = new Map<number, Task>();
  /** By the id of its plan, the stage that last ran it. */
  private readonly writers = new Map<number, Stage>();

  constructor(
    readonly appName: string,
    private readonly keepsAll: boolean,
  ) {}

  record(event: SchedulerEvent): void {
    if (event.type === "jobStart") this.startJob(event);
    else if (event.type === "jobEnd") this.endJob(event);
    else if (event.type === "stageSkipped") this.skipStage(event);
    else if (event.type === "stageStart") this.startStage(event);
    else if (event.type === "stageEnd") finish(this.stages, event.stageId, event);
    else if (event.type === "taskStart") this.startTask(event);
    else if (event.type === "taskEnd") this.endTask(event);
    else if (event.type === "executorLost" && this.keepsAll) this.lostExecutors.push(event);
    else if (event.type === "warning" && this.keepsAll) this.warnings.push(event);
  }

  /** The stages that wrote the shuffles which a stage reads, in whichever job they ran. */
  parentsOf({ parentIds }: Stage): Stage[] {
    return parentIds.flatMap((id) => this.writers.get(this.details.plans.get(id)?.id ?? -1) ?? []);
  }

  private startJob({ jobId: id, name, group, description, time }: EventOf<"jobStart">): void {
    const job = { id, name, group, description, start: time, stages: new Map() };
    this.running.set(id, job);
    if (this.keepsAll) this.jobs.push(job);
  }

  private endJob(event: EventOf<"jobEnd">): void {
    const job = finish(this.running, event.jobId, event);
    if (job) job.optimizer = event.optimizer;
  }

  private skipStage(event: EventOf<"stageSkipped">): void {
    const stages = this.running.get(event.jobId)?.stages;
    if (stages?.has(event.stageId)) return;
    stages?.set(event.stageId, { ...this.newStage(event), end: event.time, outcome: "skipped" });
  }

  private startStage(event: EventOf<"stageStart">): void {
    const stages = this.running.get(event.jobId)?.stages;
    const earlier = stages?.get(event.stageId);
    const stage = earlier && earlier.outcome !== "skipped" ? earlier : this.newStage(event);
    Object.assign(stage, { parentIds: event.parentIds, end: undefined, outcome: undefined });
    stage.count.wanted = stage.count.succeeded + event.numTasks;
    stages?.set(stage.id, stage);
    this.stages.set(stage.id, stage);
    if (stage.plan && event.numTasks === event.numPartitions) this.writers.set(stage.plan.id, stage);
  }

  private newStage({
    stageId: id,
    name,
    numPartitions,
    time,
  }: EventOf<"stageStart" | "stageSkipped">): Stage {
    const count = { wanted: 0, running: 0, succeeded: 0, failed: 0 };
    const plan = this.details.plans.get(id);
    return { id, name, plan, numPartitions, start: time, parentIds: [], tasks: [], count };
  }

  private startTask(event: EventOf<"taskStart">): void {
    const { taskId, stageId, partition, attempt, executor, time } = event;
    const stage = this.stages.get(stageId);
    if (!stage) return;
    const observed = this.keepsAll ? this.details.observedOf(event) : undefined;
    const files = stage.plan?.filesOf?.(partition);
    const task = { stage, partition, attempt, executor, files, observed, start: time };
    stage.count.running++;
    this.tasks.set(taskId, task);
    if (this.keepsAll) stage.tasks.push(task);
  }

  private endTask(event: EventOf<"taskEnd">): void {
    const task = finish(this.tasks, event.taskId, event);
    if (!task) return;
    task.metrics = event.metrics;
    task.fault = this.details.endTask(event);
    task.stage.count.running--;
    if (event.outcome !== "cancelled") task.stage.count[event.outcome]++;
  }
}

function finish<T extends Span>(
  running: Map<number, T>,
  id: number,
  { time, outcome, error }: Pick<EventOf<"jobEnd">, "time" | "outcome" | "error">,
): T | undefined {
  const span = running.get(id);
  running.delete(id);
  return span && Object.assign(span, { end: time, outcome, error });
}
