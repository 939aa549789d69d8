import type { OutputLocation } from "../executor/protocol/messages.js";
import type { Cluster } from "./cluster.js";
import type { DatasetRegistry } from "./dataset-registry.js";
import { type NeededInputs, neededInputs, preferredLocation } from "./needed-inputs.js";
import { MAX_PACKED_BYTES } from "./packing.js";
import type { Stage } from "./stage.js";
import type { StageGraph } from "./stage-graph.js";
import { TaskBuilder } from "./task-builder.js";

/** One attempt at one partition. Events call this a task, as Spark's do. */
export interface Attempt {
  readonly facts: { taskId: number; stageId: number; partition: number; attempt: number; executor: string };
  /** The cached partitions it was asked to compute and has not reported yet. */
  readonly cacheFiles: Set<string>;
  readonly blocks: Uint8Array[];
}

/** The partitions of one stage that an executor computes in turn. */
export interface RunningTask {
  readonly stage: Stage;
  readonly executor: number;
  /** The file of its map outputs, if any. */
  readonly file: string | undefined;
  current: Attempt | undefined;
  /** The partitions that it has not begun, last first. */
  readonly waiting: number[];
  /** Set when nothing it produces may be used. */
  abandoned: boolean;
}

/**
 * Gives idle executors work. A task goes to the executor that holds its first cached input in memory; other executors
 * that hold inputs are first asked to share them through a file. Concurrent stages get equal numbers of executors.
 */
export class TaskScheduler {
  /** What each busy executor is doing: a task, or sharing the named file. */
  private readonly busy = new Map<number, RunningTask | string>();
  private readonly filesToShare = new Map<number, Set<string>>();
  private nextTaskId = 0;
  /** Set when a task was queued for another executor, which may have been passed over already. */
  private rerouted = false;

  constructor(
    private readonly cluster: Cluster,
    private readonly stored: DatasetRegistry,
    private readonly graph: StageGraph,
  ) {}

  get tasks(): RunningTask[] {
    return [...this.busy.values()].filter((work) => typeof work !== "string");
  }

  taskOn(executor: number): RunningTask | undefined {
    const work = this.busy.get(executor);
    return typeof work === "object" ? work : undefined;
  }

  dispatch(): void {
    do {
      this.rerouted = false;
      for (let executor = 0; executor < this.cluster.size; executor++) {
        if (!this.busy.has(executor) && !this.startSharing(executor)) this.startTask(executor);
      }
    } while (this.rerouted);
  }

  /** Takes the attempt that has just ended off its task. */
  endAttempt(task: RunningTask): Attempt | undefined {
    const { current, stage } = task;
    task.current = undefined;
    if (current) stage.running.delete(current.facts.partition);
    return current;
  }

  /** Notes that a task has gone on to its next partition, unless those were taken back. */
  beginAttempt(task: RunningTask, cacheFiles: readonly string[] = []): void {
    const { stage, executor } = task;
    const partition = task.waiting.pop();
    if (partition === undefined) return;
    const attempt = stage.nextAttempt(partition);
    stage.attempts.set(partition, attempt + 1);
    const facts = {
      taskId: this.nextTaskId++,
      stageId: stage.id as number,
      partition,
      attempt,
      executor: String(executor),
    };
    task.current = { facts, cacheFiles: new Set(cacheFiles), blocks: [] };
    this.cluster.emit({ type: "taskStart", ...facts });
  }

  /** Queues again the partitions that a task has not begun. */
  takeBack({ stage, waiting }: RunningTask): void {
    for (const partition of waiting.splice(0)) {
      stage.running.delete(partition);
      stage.retry(partition);
    }
  }

  /** Marks an executor as idle. */
  free(executor: number): void {
    const work = this.busy.get(executor);
    this.busy.delete(executor);
    if (typeof work === "object") {
      this.takeBack(work);
      work.stage.executors--;
      if (work.file) this.stored.mapOutputs.release(work.file);
      return;
    }
    if (work !== undefined) this.filesToShare.get(executor)?.delete(work);
    for (const stage of this.graph.runnable) stage.unpark();
  }

  private startSharing(executor: number): boolean {
    const [file] = this.filesToShare.get(executor) ?? [];
    if (file === undefined) return false;
    this.busy.set(executor, file);
    this.cluster.share(executor, file);
    return true;
  }

  private startTask(executor: number): void {
    const { blocks, mapOutputs } = this.stored;
    for (const stage of [...this.graph.runnable].sort((a, b) => a.executors - b.executors)) {
      for (let partition = stage.next(executor); partition !== undefined; partition = stage.next(executor)) {
        const needs = neededInputs(blocks, stage.dataset, [partition]);
        if (![...needs.shuffles].every((shuffle) => mapOutputs.isComplete(shuffle))) {
          // A cached partition was evicted since the stage was planned, and the shuffle behind it is gone.
          this.graph.replan();
          this.rerouted = true;
          return;
        }
        if (this.reroute(stage, partition, executor, needs)) continue;
        this.launch(stage, partition, executor, needs);
        return;
      }
    }
  }

  /** Queues the partition elsewhere if `executor` should not, or cannot yet, compute it. */
  private reroute(stage: Stage, partition: number, executor: number, needs: NeededInputs): boolean {
    const home = preferredLocation(needs) ?? executor;
    const remote = needs.cached.filter((block) => !block.extents && block.executor !== executor);
    if (home === executor && remote.length === 0) return false;
    this.rerouted = true;
    if (home !== executor) {
      stage.place(partition, home);
      return true;
    }
    for (const { executor: holder = executor, file } of remote) {
      this.filesToShare.set(holder, (this.filesToShare.get(holder) ?? new Set<string>()).add(file));
    }
    stage.park(partition);
    return true;
  }

  /** A partition that reads a cached one runs alone: an earlier partition of its task could evict that input. */
  private partitionsPerTask(stage: Stage): number {
    const canPack = stage.dataset.parents.every(
      (parent) => parent.kind === "shuffle" && this.stored.mapOutputs.isComplete(parent),
    );
    return canPack ? stage.pace.partitionsPerTask(stage.waiting + 1, this.cluster.size) : 1;
  }

  private launch(stage: Stage, first: number, executor: number, { uncached }: NeededInputs): void {
    const serial = this.nextTaskId;
    const file = stage.shuffle && `shuffle-${stage.shuffle.id}-${first}-${serial}`;
    const output: OutputLocation = file ? { kind: "shuffle", file } : { kind: "host" };
    const builder = new TaskBuilder(this.stored, executor, serial, output);
    const cacheFiles = builder.add([stage.dataset, first], stage.nextAttempt(first), uncached);
    const taken = [first];
    for (
      const most = this.partitionsPerTask(stage);
      taken.length < most && builder.inputBytes < MAX_PACKED_BYTES;
    ) {
      const partition = stage.next(executor) as number;
      builder.add([stage.dataset, partition], stage.nextAttempt(partition), []);
      taken.push(partition);
    }
    for (const partition of taken) stage.running.add(partition);
    stage.executors++;
    if (file) this.stored.mapOutputs.retain(file);
    const task = { stage, executor, file, current: undefined, waiting: taken.reverse(), abandoned: false };
    this.busy.set(executor, task);
    const { partitions, payloads, resources } = builder;
    const stageId = stage.id as number;
    const isFrugal = stage.retries.isFrugal(stageId);
    this.cluster.launch(executor, { stageId, partitions, isFrugal }, payloads, [...resources]);
    this.beginAttempt(task, cacheFiles);
  }
}
