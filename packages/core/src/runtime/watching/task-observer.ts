import { type InternalTask, OPERATOR_BUDGET_SHARE, type Task } from "@rdd-ts/scheduler/internal/executor";
import { encodeValue } from "../../codec/record-codec.js";
import type { Side } from "../joining/sides.js";
import { timeMakingValues } from "../per-executor-values.js";
import type { KernelCall, ObservationReport } from "../stage-format.js";
import { JoinTally } from "./join-tally.js";
import { KeySample } from "./key-sample.js";

/** Less is not worth a message, which would cost a tiny task more than its work. */
const NOTABLE_RECORDS = 1000;
const NOTABLE_MS = 20;
const KEYED_KERNELS = new Set(["join", "cogroup", "groupByKey"]);
/** Not `filter`, which may drop the very key that was sampled. */
const KEEP_KEYS = new Set(["mapValues", "flatMapValues"]);

const observers = new WeakMap<Task, TaskObserver>();
let isFirstTask = true;

/** A task has one only while somebody watches the report. */
export function observerOf(task: Task): TaskObserver | undefined {
  return observers.get(task);
}

/** Finds out why a task may be slow, and tells the driver as it goes. */
export class TaskObserver {
  private readonly samples = new Map<string, KeySample>();
  private readonly joins: JoinTally[] = [];
  private readonly earlierMakingMs = timeMakingValues();
  private readonly isFirst = isFirstTask;
  private loadingMs = 0;
  private spilledBytes = 0;

  /** `start` is when the executor began the task. */
  constructor(
    private readonly task: InternalTask,
    private readonly start: number,
  ) {
    observers.set(task, this);
    isFirstTask = false;
    // The driver takes all the time before this as the executor's start-up.
    if (this.isFirst) this.tell();
  }

  /** Call it once the task has its code, and the context's `setup` has run. */
  loaded(): void {
    this.loadingMs = performance.now() - this.start - (timeMakingValues() - this.earlierMakingMs);
    if (this.setUpMs >= NOTABLE_MS) this.tell();
  }

  keysOf(operator: string, isBroadcast = false): KeySample {
    const name = `${operator} ${isBroadcast}`;
    const sample =
      this.samples.get(name) ??
      new KeySample({ operator, isBroadcast }, this.task.partition, () => this.tell());
    this.samples.set(name, sample);
    return sample;
  }

  /** `readers` are the calls that its records go through, in order. */
  keysOfShuffle([reader]: Iterable<KernelCall>): KeySample {
    return this.keysOf(reader?.operator ?? "");
  }

  /** A cache is sampled only if it is partitioned by key, and so takes the place of a shuffle. */
  keysOfCache(readers: Iterable<KernelCall>): KeySample | undefined {
    for (const { kernel, operator } of readers) {
      if (KEYED_KERNELS.has(kernel)) return this.keysOf(operator);
      if (!KEEP_KEYS.has(operator)) break;
    }
    return undefined;
  }

  newJoin(operator: string, shared?: Side): JoinTally {
    const tally = new JoinTally({ operator, shared }, () => this.tell());
    this.joins.push(tally);
    return tally;
  }

  /** Counts the memory of a part of what an operator could not hold all at once. */
  heldApart(bytes: number): void {
    this.spilledBytes += bytes;
  }

  end(): void {
    const isNotable =
      this.spilledBytes > 0 ||
      this.setUpMs >= NOTABLE_MS ||
      [...this.samples.values()].some(({ seen }) => seen >= NOTABLE_RECORDS) ||
      this.joins.some((join) => join.pairs >= NOTABLE_RECORDS);
    if (isNotable) this.tell();
  }

  private get setUpMs(): number {
    return this.loadingMs + timeMakingValues() - this.earlierMakingMs;
  }

  private tell(): void {
    const { stageId, partition, attempt, executorMemory: budget } = this.task;
    const ranMs = performance.now() - this.start;
    const [join] = this.joins.filter(({ pairs }) => pairs > 0).sort((a, b) => b.pairs - a.pairs);
    const needed = this.spilledBytes / OPERATOR_BUDGET_SHARE;
    const report: ObservationReport = {
      observation: {
        ...{ stageId, partition, attempt, ranMs, isFirst: this.isFirst },
        setUpMs: Math.min(ranMs, this.setUpMs),
        keys: Array.from(this.samples.values(), (sample) => sample.result()),
        join: join?.result(),
        memory: needed > 0 ? { budget, needed } : undefined,
      },
    };
    this.task.report(encodeValue(report));
  }
}
