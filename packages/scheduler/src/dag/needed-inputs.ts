import type { ComputeDataset, ShuffleDataset } from "../plan/dataset.js";
import type { BlockLocation, BlockManagerMaster } from "./block-manager-master.js";

export type DatasetPartition = readonly [dataset: ComputeDataset, partition: number];

/** What it takes to compute some partitions of a dataset, given what is cached now. */
export interface NeededInputs {
  /** Persisted partitions that are not stored and must be computed first, parents before children. */
  readonly uncached: DatasetPartition[];
  readonly cached: BlockLocation[];
  readonly shuffles: Set<ShuffleDataset>;
}

export function neededInputs(
  blocks: BlockManagerMaster,
  dataset: ComputeDataset,
  partitions: Iterable<number>,
): NeededInputs {
  const found: NeededInputs = { uncached: [], cached: [], shuffles: new Set() };
  if (dataset.parents.length === 0) return found;
  const seen = new Set<string>();
  const queue = Array.from(partitions, (partition): DatasetPartition => [dataset, partition]);
  for (const [child, childPartition] of queue) {
    for (const [index, partition] of child.partitions[childPartition].inputs) {
      const parent = child.parents[index];
      if (parent.kind === "shuffle") {
        found.shuffles.add(parent);
        continue;
      }
      const key = `${parent.id}/${partition}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const location = blocks.getLocation(parent.id, partition);
      if (location) {
        found.cached.push(location);
      } else {
        found.uncached.push([parent, partition]);
        queue.push([parent, partition]);
      }
    }
  }
  found.uncached.sort(([a], [b]) => a.id - b.id);
  return found;
}

/** The executor to compute a partition on: the first that holds an input only in memory, else any that holds one. */
export function preferredLocation({ cached }: NeededInputs): number | undefined {
  return (cached.find(({ extents }) => !extents) ?? cached.find(({ executor }) => executor !== undefined))
    ?.executor;
}
