import type {
  Detail,
  Fault,
  JoinOutput,
  KeyCount,
  Observation,
  StagePlan,
} from "../../../../../common/watching.js";

type Attempt = Pick<Observation, "stageId" | "partition" | "attempt">;

/** All that one attempt has told of itself. */
export interface Observed {
  /** When its executor was ready for it, if that had to start first. */
  readyAt?: number;
  setUpMs?: number;
  keys?: readonly KeyCount[];
  join?: JoinOutput;
  memory?: Observation["memory"];
}

function idOf({ stageId, partition, attempt }: Attempt): string {
  return `${stageId}/${partition}/${attempt}`;
}

/** Keeps a context's details for the events that they belong to, which may come before or after them. */
export class Details {
  /** By stage. */
  readonly plans = new Map<number, StagePlan>();
  /** By message. */
  readonly jobFaults = new Map<string, Fault>();
  cores: number | undefined;
  sparkUi: string | undefined;
  private readonly taskFaults = new Map<number, Fault>();
  private readonly observed = new Map<string, Observed>();

  record(detail: Detail, time: number): void {
    if (detail.type === "plan") this.plans.set(detail.stageId, detail.plan);
    else if (detail.type === "observation") this.observe(detail.observation, time);
    else if (detail.type === "taskFault") this.taskFaults.set(detail.taskId, detail.fault);
    else if (detail.type === "jobFault") this.jobFaults.set(detail.fault.message, detail.fault);
    else if (detail.type === "backend") this.cores = detail.cores;
    else if (detail.type === "sparkUi") this.sparkUi = detail.url;
  }

  /** It is kept current until the attempt ends. */
  observedOf(attempt: Attempt): Observed {
    const id = idOf(attempt);
    const observed = this.observed.get(id) ?? {};
    this.observed.set(id, observed);
    return observed;
  }

  /** Gives the attempt's error, if it had one. */
  endTask(attempt: Attempt & { readonly taskId: number }): Fault | undefined {
    if (this.observed.size > 0) this.observed.delete(idOf(attempt));
    const fault = this.taskFaults.get(attempt.taskId);
    this.taskFaults.delete(attempt.taskId);
    return fault;
  }

  /** A task that fills a cache reports for that too, so an observation adds to those before it. */
  private observe(observation: Observation, time: number): void {
    const { isFirst, ranMs, setUpMs, keys, join, memory } = observation;
    const all = this.observedOf(observation);
    // Only lengths of time are compared, since an executor on another machine has another clock.
    if (isFirst) all.readyAt = Math.min(all.readyAt ?? Infinity, time - ranMs);
    all.setUpMs = Math.max(all.setUpMs ?? 0, setUpMs);
    const isKept = ({ operator }: KeyCount): boolean => keys.every((each) => each.operator !== operator);
    all.keys = [...(all.keys ?? []).filter(isKept), ...keys];
    all.join = join ?? all.join;
    if (memory && memory.needed > (all.memory?.needed ?? 0)) all.memory = memory;
  }
}
