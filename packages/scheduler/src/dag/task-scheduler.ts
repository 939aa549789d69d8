import type { OutputLocation } from "../executor/protocol/messages.js";
import type { Catalog } from "./catalog.js";
import type { Cluster } from "./cluster.js";
import { describeWork, type Requirements, requirementsOf } from "./missing-inputs.js";
import { increment, type Stage } from "./stage.js";
import type { StageGraph } from "./stage-graph.js";

export interface RunningTask {
  readonly stage: Stage;
  readonly facts: { taskId: number; stageId: number; partition: number; attempt: number; executor: string };
  /** The map output's file, if any. */
  readonly file: string | undefined;
  /** The cached partitions it was asked to compute and has not reported yet. */
  readonly cacheFiles: Set<string>;
  readonly blocks: Uint8Array[];
  /** Set when nothing it produces may be used. */
  abandoned: boolean;
}

/**
 * Gives idle executors work. A task goes to the executor that holds its first cached input in memory; other executors
 * that hold inputs are first asked to share them through a file. Concurrent stages get equal numbers of executors.
 */
export class TaskScheduler {
  /** What each busy executor is doing: a task, or sharing the named file. */
  readonly busy = new Map<number, RunningTask | string>();
  private readonly filesToShare = new Map<number, Set<string>>();
  private nextTaskId = 0;
  /** Set when a task was queued for another executor, which may have been passed over already. */
  private rerouted = false;

  constructor(
    private readonly cluster: Cluster,
    private readonly catalog: Catalog,
    private readonly graph: StageGraph,
  ) {}

  get tasks(): [executor: number, task: RunningTask][] {
    return [...this.busy].filter((entry): entry is [number, RunningTask] => typeof entry[1] !== "string");
  }

  dispatch(): void {
    do {
      this.rerouted = false;
      for (let executor = 0; executor < this.cluster.size; executor++) {
        if (!this.busy.has(executor) && !this.startSharing(executor)) this.startTask(executor);
      }
    } while (this.rerouted);
  }

  /** Marks an executor as idle, and returns its task if it had one. */
  free(executor: number): RunningTask | undefined {
    const work = this.busy.get(executor);
    this.busy.delete(executor);
    if (typeof work === "object") {
      work.stage.running.delete(work.facts.partition);
      return work;
    }
    if (work !== undefined) this.filesToShare.get(executor)?.delete(work);
    for (const stage of this.graph.runnable) stage.unpark();
    return undefined;
  }

  private startSharing(executor: number): boolean {
    const [file] = this.filesToShare.get(executor) ?? [];
    if (file === undefined) return false;
    this.busy.set(executor, file);
    this.cluster.share(executor, file);
    return true;
  }

  private startTask(executor: number): void {
    for (const stage of [...this.graph.runnable].sort((a, b) => a.running.size - b.running.size)) {
      for (let partition = stage.next(executor); partition !== undefined; partition = stage.next(executor)) {
        const needs = requirementsOf(this.catalog, stage.dataset, [partition]);
        if (![...needs.shuffles].every((shuffle) => this.catalog.isComplete(shuffle))) {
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
  private reroute(stage: Stage, partition: number, executor: number, { cached }: Requirements): boolean {
    const unshared = cached.filter((stored) => !stored.extents);
    const home =
      (unshared[0] ?? cached.find((stored) => stored.executor !== undefined))?.executor ?? executor;
    const remote = unshared.filter((stored) => stored.executor !== executor);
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

  private launch(stage: Stage, partition: number, executor: number, { uncached }: Requirements): void {
    const id = this.nextTaskId++;
    const stageId = stage.id as number;
    const attempt = increment(stage.launches, partition) - 1;
    const file = stage.shuffle && `shuffle-${stage.shuffle.id}-${partition}-${id}`;
    const output: OutputLocation = file ? { kind: "shuffle", file } : { kind: "host" };
    const piece = [stage.dataset, partition] as const;
    const { computations, payloads, resources } = describeWork(
      this.catalog,
      { id, executor, piece, output },
      uncached,
    );
    const cacheFiles = new Set(
      computations.flatMap((each) => (each.output.kind === "cache" ? each.output.file : [])),
    );
    const facts = { taskId: id, stageId, partition, attempt, executor: String(executor) };
    stage.running.add(partition);
    this.busy.set(executor, { stage, facts, file, cacheFiles, blocks: [], abandoned: false });
    this.cluster.launch(executor, { stageId, attempt, computations }, payloads, resources);
    this.cluster.emit({ type: "taskStart", ...facts });
  }
}
