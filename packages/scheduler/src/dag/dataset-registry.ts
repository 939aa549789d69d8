import type { TaskFailure } from "../errors.js";
import { type ComputeDataset, type Dataset, producerOf } from "../plan/dataset.js";
import { BlockManagerMaster } from "./block-manager-master.js";
import type { Cluster } from "./cluster.js";
import { MapOutputTracker } from "./map-output-tracker.js";

/** Holds ids only, so that it keeps no dataset alive. */
interface Entry {
  readonly parents: readonly number[];
  /** Rises when its content may have changed. */
  revision: number;
  /** A shuffle's map stage keeps its id from job to job. */
  stageId: number | undefined;
}

/** The shuffles and persisted datasets that jobs have used, and which derives from which. */
export class DatasetRegistry {
  readonly mapOutputs: MapOutputTracker;
  readonly blocks: BlockManagerMaster;
  private readonly entries = new Map<number, Entry>();

  constructor(private readonly cluster: Cluster) {
    this.mapOutputs = new MapOutputTracker((file) => cluster.discard({ file }));
    this.blocks = new BlockManagerMaster((location) => cluster.discard(location));
  }

  /** Adds the ancestors of `root`. */
  track(root: ComputeDataset): void {
    const queue: Dataset[] = [...root.parents];
    for (const dataset of queue) {
      if (this.entries.has(dataset.id)) continue;
      const { parents } = producerOf(dataset);
      this.entries.set(dataset.id, { parents: parents.map(({ id }) => id), revision: 0, stageId: undefined });
      if (dataset.kind === "shuffle") this.mapOutputs.registerShuffle(dataset.id);
      else this.blocks.register(dataset.id, dataset.storage);
      this.cluster.watch(dataset);
      for (const parent of parents) queue.push(parent);
    }
  }

  entry(id: number): Entry {
    return this.entries.get(id) as Entry;
  }

  release(id: number): void {
    this.mapOutputs.unregisterShuffle(id);
    this.blocks.unregister(id);
    this.entries.delete(id);
  }

  /** Drops a partition that a task could not read. Files seldom vanish alone, so it looks for the others too. */
  dropLost({ dataset, partition, file }: NonNullable<TaskFailure["lost"]>): void {
    // Many map outputs may share a file.
    const exists = new Map<string, boolean>();
    const isGone = (other: string, places?: ArrayLike<number>): boolean => {
      if (!places?.length) return false;
      if (!exists.has(other)) exists.set(other, this.cluster.fileExists(other));
      return !exists.get(other);
    };
    this.blocks.drop(dataset, (block) => block.file === file || isGone(block.file, block.extents));
    this.mapOutputs.dropCorrupt(dataset, partition, file);
    this.mapOutputs.drop(dataset, (output) => isGone(output.file, output.index));
  }

  /** Drops all that was derived from a shuffle whose content has changed. Returns its id and theirs. */
  invalidateDescendants(id: number): Set<number> {
    const tainted = new Set([id]);
    this.entry(id).revision++;
    for (const [candidate, entry] of [...this.entries].sort(([a], [b]) => a - b)) {
      if (!entry.parents.some((parent) => tainted.has(parent))) continue;
      tainted.add(candidate);
      entry.revision++;
      this.mapOutputs.invalidate(candidate);
      this.blocks.drop(candidate);
    }
    return tainted;
  }
}
