import type { Outcome, UntimedEvent } from "../events/events.js";
import type { ShuffleDataset } from "../plan/dataset.js";
import type { DatasetRegistry } from "./dataset-registry.js";
import { neededInputs } from "./needed-inputs.js";
import { RetryPolicy } from "./retry-policy.js";
import { type ActiveJob, Stage } from "./stage.js";

/**
 * Decides which stages the active jobs need and which of those can run. A stage is needed when a needed partition
 * reads a shuffle that is not complete; a complete one is skipped, and so is all behind a cached partition.
 */
export class StageGraph {
  readonly runnable = new Set<Stage>();
  /** By dataset id. Jobs that need the same shuffle share its stage. */
  private readonly mapStages = new Map<number, Stage>();
  private readonly resultStages = new Map<ActiveJob, Stage>();
  private nextStageId = 0;

  constructor(
    private readonly stored: DatasetRegistry,
    private readonly maxTaskAttempts: number,
    private readonly emit: (event: UntimedEvent) => void,
    /** Told of each stage that leaves the graph. Tasks of it that are still running must not count. */
    private readonly onRemoved: (stage: Stage) => void,
  ) {}

  get jobs(): ActiveJob[] {
    return [...this.resultStages.keys()];
  }

  get hasMapStages(): boolean {
    return this.mapStages.size > 0;
  }

  private has(stage: Stage): boolean {
    return (
      (stage.shuffle ? this.mapStages.get(stage.shuffle.id) : this.resultStages.get(stage.owner)) === stage
    );
  }

  addJob(job: ActiveJob): void {
    const stage = new Stage(job.job.dataset, job, new RetryPolicy(this.maxTaskAttempts));
    this.resultStages.set(job, stage);
    this.plan(stage);
  }

  /** Follow with `replan` to drop the map stages that only this job needed. */
  removeJob(job: ActiveJob, outcome: Outcome): void {
    this.end(this.resultStages.get(job) as Stage, outcome);
    this.resultStages.delete(job);
  }

  /** Ends a map stage whose shuffle is complete, and starts the stages that waited only for it. */
  finish(stage: Stage): void {
    this.end(stage, "succeeded");
    this.mapStages.delete((stage.shuffle as ShuffleDataset).id);
    for (const dependent of stage.dependents) {
      dependent.blockers.delete(stage);
      if (dependent.blockers.size === 0 && this.has(dependent)) this.plan(dependent);
    }
  }

  /** Works everything out afresh, after a loss or the end of a job. Stages that nobody needs end as `unneeded`. */
  replan(unneeded: Outcome = "cancelled"): void {
    const planned = new Set<Stage>();
    for (const stage of this.mapStages.values()) stage.dependents.clear();
    for (const stage of this.resultStages.values()) this.plan(stage, planned);
    for (const [id, stage] of this.mapStages) {
      if (planned.has(stage)) continue;
      this.end(stage, unneeded);
      this.mapStages.delete(id);
    }
  }

  /** The jobs that cannot finish without `stage`. */
  jobsNeeding(stage: Stage): ActiveJob[] {
    const waiting = new Set([stage]);
    for (const each of waiting) for (const dependent of each.dependents) waiting.add(dependent);
    return [...waiting].filter((each) => !each.shuffle && this.has(each)).map((each) => each.owner);
  }

  /** Plans `root` and the stages it needs, other than those in `planned`: by default, all that exist. */
  private plan(root: Stage, planned?: Set<Stage>): void {
    const queue = [root];
    for (const stage of queue) {
      const missing = this.missingPartitions(stage);
      const { shuffles } = neededInputs(this.stored.blocks, stage.dataset, missing);
      stage.blockers.clear();
      for (const shuffle of shuffles) {
        if (this.stored.mapOutputs.isComplete(shuffle)) continue;
        const existing = this.mapStages.get(shuffle.id);
        const parent =
          existing ?? new Stage(shuffle.map, root.owner, new RetryPolicy(this.maxTaskAttempts), shuffle);
        this.mapStages.set(shuffle.id, parent);
        root.owner.seenShuffles.add(shuffle.id);
        parent.dependents.add(stage);
        stage.blockers.add(parent);
        if (planned ? planned.has(parent) : existing) continue;
        planned?.add(parent);
        parent.owner = root.owner;
        queue.push(parent);
      }
      if (stage.blockers.size > 0) {
        this.runnable.delete(stage);
      } else {
        stage.schedule(missing);
        this.runnable.add(stage);
        if (stage.id === undefined) this.start(stage, shuffles, missing.length);
      }
    }
  }

  private missingPartitions({ shuffle, dataset, owner }: Stage): number[] {
    if (!shuffle) return owner.job.partitions.filter((partition) => !owner.results.has(partition));
    return [...dataset.partitions.keys()].filter(
      (partition) => !this.stored.mapOutputs.has(shuffle.id, partition),
    );
  }

  private start(stage: Stage, parents: Set<ShuffleDataset>, numTasks: number): void {
    const { id: jobId, seenShuffles, job } = stage.owner;
    const parentIds = Array.from(parents, (parent) => {
      const stageId = this.stageIdOf(parent);
      const { name, partitions } = parent.map;
      if (!seenShuffles.has(parent.id)) {
        this.emit({ type: "stageSkipped", jobId, stageId, name, numPartitions: partitions.length });
      }
      seenShuffles.add(parent.id);
      return stageId;
    });
    stage.id = stage.shuffle ? this.stageIdOf(stage.shuffle) : this.nextStageId++;
    const { name, partitions } = stage.dataset;
    const numPartitions = partitions.length;
    job.watcher?.stageKnown(stage.id, stage.dataset);
    this.emit({ type: "stageStart", jobId, stageId: stage.id, name, numPartitions, numTasks, parentIds });
  }

  private end(stage: Stage, outcome: Outcome): void {
    this.runnable.delete(stage);
    this.onRemoved(stage);
    if (stage.id !== undefined) this.emit({ type: "stageEnd", stageId: stage.id, outcome });
  }

  private stageIdOf(shuffle: ShuffleDataset): number {
    const entry = this.stored.entry(shuffle.id);
    entry.stageId ??= this.nextStageId++;
    return entry.stageId;
  }
}
