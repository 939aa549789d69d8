import type { CacheStatus, Extents, MapStatus, StoredPart } from "../executor/protocol/messages.js";
import { type ComputeDataset, type Dataset, producerOf, type StorageLevel } from "../plan/dataset.js";

/** One stored partition: a map task's output, or a cached partition. */
export interface Stored {
  readonly file: string;
  /** The executor that holds it in memory. */
  readonly executor?: number;
  /** A cached partition's blocks, if it is on disk. */
  readonly extents?: Extents;
  /** A map output's triples of reduce partition, offset and length. */
  readonly index?: Float64Array;
}

/** Holds ids only, so that the catalog keeps no dataset alive. */
interface Entry {
  readonly parents: readonly number[];
  readonly stored: Map<number, Stored>;
  /** What each map output held when it was last computed. Outlives the output. */
  readonly digests: Map<number, string>;
  level: StorageLevel | undefined;
  revision: number;
  stageId: number | undefined;
}

/** Knows where every shuffle output and cached partition is. */
export class Catalog {
  private readonly entries = new Map<number, Entry>();

  /** `discard` is told of everything that leaves the catalog, so that its file and memory can be freed. */
  constructor(private readonly discard: (stored: Stored) => void) {}

  /** Adds the ancestors of `root`, and returns those that are new. */
  track(root: ComputeDataset): Dataset[] {
    const added: Dataset[] = [];
    const queue = [...root.parents];
    for (const dataset of queue) {
      if (this.entries.has(dataset.id)) continue;
      const { parents } = producerOf(dataset);
      this.entries.set(dataset.id, {
        parents: parents.map((parent) => parent.id),
        stored: new Map(),
        digests: new Map(),
        level: dataset.kind === "compute" ? dataset.storage : undefined,
        revision: 0,
        stageId: undefined,
      });
      added.push(dataset);
      for (const parent of parents) queue.push(parent);
    }
    return added;
  }

  entry(id: number): Entry {
    return this.entries.get(id) as Entry;
  }

  find(id: number, partition: number): Stored | undefined {
    return this.entries.get(id)?.stored.get(partition);
  }

  isComplete(dataset: Dataset): boolean {
    return this.entry(dataset.id).stored.size === producerOf(dataset).partitions.length;
  }

  /** The blocks for one reduce partition of a complete shuffle, in map order. */
  shuffleParts(id: number, reducePartition: number): StoredPart[] {
    const { stored } = this.entry(id);
    const parts: StoredPart[] = [];
    for (let partition = 0; partition < stored.size; partition++) {
      const { file, index } = stored.get(partition) as Required<Stored>;
      const extents = extentsOf(index, reducePartition);
      if (extents) parts.push({ partition, file, extents });
    }
    return parts;
  }

  /** Returns whether the output differs from the one it replaces. */
  addMapOutput(id: number, partition: number, file: string, { index, digest }: MapStatus): boolean {
    const { stored, digests } = this.entry(id);
    const before = digests.get(partition);
    stored.set(partition, { file, index: Float64Array.from(index) });
    digests.set(partition, digest);
    return before !== undefined && before !== digest;
  }

  /** Records news of a cached partition. A second copy, or one that is no longer wanted, is discarded. */
  updateCached(executor: number, status: CacheStatus, mayAdd: boolean): void {
    const { dataset, partition, file, inMemory, extents } = status;
    const entry = this.entries.get(dataset);
    const known = entry?.stored.get(partition);
    const stored = { file, extents, executor: inMemory ? executor : undefined };
    if (!entry?.level || (known ? known.file !== file : !mayAdd)) this.discard({ file, executor });
    else if (inMemory || extents) entry.stored.set(partition, stored);
    else entry.stored.delete(partition);
  }

  /** Drops the stored partitions of a dataset that pass `test`. */
  drop(id: number, test: (stored: Stored, partition: number) => boolean = () => true): void {
    const all = this.entries.get(id)?.stored;
    for (const [partition, stored] of all ?? []) {
      if (!test(stored, partition)) continue;
      all?.delete(partition);
      this.discard(stored);
    }
  }

  unpersist(id: number): void {
    this.drop(id);
    const entry = this.entries.get(id);
    if (entry) entry.level = undefined;
  }

  release(id: number): void {
    this.drop(id);
    this.entries.delete(id);
  }

  executorLost(executor: number): void {
    for (const [id, { stored: all, level }] of this.entries) {
      if (!level) continue;
      this.drop(id, (stored) => stored.executor === executor && !stored.extents);
      for (const [partition, { file, extents, executor: holder }] of all) {
        if (holder === executor) all.set(partition, { file, extents });
      }
    }
  }

  /** Drops all that was derived from a shuffle whose content has changed. Returns its id and theirs. */
  invalidateDescendants(id: number): Set<number> {
    const tainted = new Set([id]);
    this.entry(id).revision++;
    for (const [candidate, entry] of [...this.entries].sort(([a], [b]) => a - b)) {
      if (!entry.parents.some((parent) => tainted.has(parent))) continue;
      tainted.add(candidate);
      entry.revision++;
      entry.digests.clear();
      this.drop(candidate);
    }
    return tainted;
  }
}

/** Finds a reduce partition's extents in a map output's sorted index. */
function extentsOf(index: Float64Array, reducePartition: number): number[] | undefined {
  let low = 0;
  for (let high = index.length / 3; low < high; ) {
    const middle = (low + high) >>> 1;
    if (index[middle * 3] < reducePartition) low = middle + 1;
    else high = middle;
  }
  let extents: number[] | undefined;
  for (let i = low * 3; i < index.length && index[i] === reducePartition; i += 3) {
    extents ??= [];
    extents.push(index[i + 1], index[i + 2]);
  }
  return extents;
}
