import type { CacheStatus, Extents } from "../executor/protocol/messages.js";
import type { StorageLevel } from "../plan/dataset.js";

/** Where a cached partition is. */
export interface BlockLocation {
  readonly file: string;
  /** The executor that holds it in memory. */
  readonly executor?: number;
  /** Its blocks, if it is on disk. */
  readonly extents?: Extents;
}

interface Persisted {
  readonly locations: Map<number, BlockLocation>;
  level: StorageLevel | undefined;
}

/** The driver's view of what each executor's `BlockManager` holds. */
export class BlockManagerMaster {
  private readonly datasets = new Map<number, Persisted>();

  /** `discard` is told of every partition that is dropped, so that its file and memory can be freed. */
  constructor(private readonly discard: (location: BlockLocation) => void) {}

  register(id: number, level: StorageLevel | undefined): void {
    this.datasets.set(id, { locations: new Map(), level });
  }

  unregister(id: number): void {
    this.drop(id);
    this.datasets.delete(id);
  }

  levelOf(id: number): StorageLevel | undefined {
    return this.datasets.get(id)?.level;
  }

  getLocation(id: number, partition: number): BlockLocation | undefined {
    return this.datasets.get(id)?.locations.get(partition);
  }

  /** Records news of a cached partition. A second copy, or one that is no longer wanted, is discarded. */
  update(executor: number, status: CacheStatus, mayAdd: boolean): void {
    const { dataset, partition, file, inMemory, extents } = status;
    const persisted = this.datasets.get(dataset);
    const known = persisted?.locations.get(partition);
    const location = { file, extents, executor: inMemory ? executor : undefined };
    if (!persisted?.level || (known ? known.file !== file : !mayAdd)) this.discard({ file, executor });
    else if (inMemory || extents) persisted.locations.set(partition, location);
    else persisted.locations.delete(partition);
  }

  /** Drops the partitions of a dataset that pass `test`. */
  drop(id: number, test: (location: BlockLocation) => boolean = () => true): void {
    const locations = this.datasets.get(id)?.locations;
    for (const [partition, location] of locations ?? []) {
      if (!test(location)) continue;
      locations?.delete(partition);
      this.discard(location);
    }
  }

  unpersist(id: number): void {
    this.drop(id);
    const persisted = this.datasets.get(id);
    if (persisted) persisted.level = undefined;
  }

  removeExecutor(executor: number): void {
    for (const [id, { locations }] of this.datasets) {
      this.drop(id, (location) => location.executor === executor && !location.extents);
      for (const [partition, { file, extents, executor: holder }] of locations) {
        if (holder === executor) locations.set(partition, { file, extents });
      }
    }
  }
}
