import { rmSync } from "node:fs";
import { join } from "node:path";
import { unlessHeld } from "../../../../../common/held-files.js";
import type { StorageLevel } from "../../plan/dataset.js";
import type { MemoryManager } from "../memory-manager.js";
import type { Output } from "../outputs.js";
import type { CacheStatus } from "../protocol/messages.js";
import type { BlockInput } from "../task.js";
import { BlockFile } from "./block-file.js";
import { storedBlocks } from "./stored-blocks.js";

interface Entry {
  readonly dataset: number;
  readonly partition: number;
  readonly file: string;
  readonly level: StorageLevel | undefined;
  blocks: Uint8Array[] | undefined;
  extents: number[] | undefined;
  bytes: number;
}

/**
 * The persisted partitions of one executor, kept as encoded blocks so that no task can alter them.
 *
 * Eviction takes the least recently used, but never an input of the running task, and never one partition of a dataset
 * to admit another: a scan of a dataset larger than memory would then find nothing cached. A partition that may not go
 * to disk and does not fit is still written there, until the task that needs it ends.
 */
export class BlockManager {
  /** Least recently used first. */
  private readonly entries = new Map<string, Entry>();
  private readonly inUse = new Set<Entry>();
  private readonly untilTaskEnds = new Set<Entry>();

  constructor(
    private readonly directory: string,
    private readonly memory: MemoryManager,
    private readonly report: (status: CacheStatus) => void,
  ) {
    memory.evict = (bytes: number): void => this.evict(bytes);
  }

  /** Protects an entry until the task ends, if it is here yet. */
  pin(file: string): void {
    const entry = this.entries.get(file);
    if (!entry) return;
    this.entries.delete(file);
    this.entries.set(file, entry);
    this.inUse.add(entry);
  }

  read(file: string): BlockInput {
    const entry = this.entries.get(file) as Entry;
    const { blocks, bytes, dataset, partition, extents = [] } = entry;
    if (blocks) return { bytes, [Symbol.iterator]: () => blocks.values() };
    return storedBlocks(this.directory, dataset, [{ partition, file, extents }]);
  }

  write(key: Pick<Entry, "dataset" | "partition" | "file" | "level">): Output {
    const entry: Entry = { ...key, blocks: [], extents: undefined, bytes: 0 };
    const file = this.fileOf(entry);
    this.entries.set(entry.file, entry);
    this.inUse.add(entry);
    this.untilTaskEnds.add(entry);
    if (entry.level === "DISK_ONLY") this.moveToDisk(entry, file);
    return {
      emit: (block: Uint8Array): void => {
        if (entry.blocks && block.length > this.memory.free) {
          this.evict(block.length - this.memory.free, entry.dataset);
          if (block.length > this.memory.free) this.moveToDisk(entry, file);
        }
        if (entry.blocks) {
          // A small block may be a view of a shared slab, which it would keep alive.
          entry.blocks.push(block.length === block.buffer.byteLength ? block : new Uint8Array(block));
          this.memory.addCached(block.length);
        } else {
          append(entry, file, block);
        }
        entry.bytes += block.length;
      },
      commit: (): undefined => {
        file.flush();
        if (!entry.level || (entry.level === "MEMORY_ONLY" && !entry.blocks)) return;
        this.untilTaskEnds.delete(entry);
        this.publish(entry);
      },
      close: (): void => file.close(),
    };
  }

  /** Gives an entry a file that other executors can read. */
  share(file: string): void {
    const entry = this.entries.get(file);
    if (!entry) return;
    this.ensureFile(entry);
    this.publish(entry);
  }

  forget(file: string): void {
    const entry = this.entries.get(file);
    if (entry) this.dropFromMemory(entry);
    this.entries.delete(file);
    unlessHeld(() => rmSync(join(this.directory, file), { force: true }));
  }

  endTask(): void {
    for (const entry of this.untilTaskEnds) this.forget(entry.file);
    for (const entry of this.inUse) if (!entry.blocks) this.entries.delete(entry.file);
    this.untilTaskEnds.clear();
    this.inUse.clear();
  }

  private evict(bytes: number, sparedDataset?: number): void {
    let freed = 0;
    for (const entry of this.entries.values()) {
      if (freed >= bytes) return;
      if (this.inUse.has(entry) || entry.dataset === sparedDataset) continue;
      if (entry.level === "MEMORY_AND_DISK") this.ensureFile(entry);
      freed += entry.bytes;
      this.dropFromMemory(entry);
      this.entries.delete(entry.file);
      this.publish(entry);
    }
  }

  private ensureFile(entry: Entry): void {
    if (entry.extents) return;
    const file = this.fileOf(entry);
    try {
      this.copyToFile(entry, file);
      file.flush();
    } catch (error) {
      entry.extents = undefined;
      throw error;
    } finally {
      file.close();
    }
  }

  private moveToDisk(entry: Entry, file: BlockFile): void {
    this.copyToFile(entry, file);
    this.dropFromMemory(entry);
  }

  private copyToFile(entry: Entry, file: BlockFile): void {
    entry.extents = [];
    for (const block of entry.blocks ?? []) append(entry, file, block);
  }

  private dropFromMemory(entry: Entry): void {
    if (entry.blocks) this.memory.addCached(-entry.bytes);
    entry.blocks = undefined;
  }

  private fileOf(entry: Entry): BlockFile {
    return new BlockFile(join(this.directory, entry.file));
  }

  private publish({ dataset, partition, file, blocks, extents, bytes }: Entry): void {
    this.report({ dataset, partition, file, inMemory: blocks !== undefined, extents, bytes });
  }
}

function append(entry: Entry, file: BlockFile, block: Uint8Array): void {
  const { offset, length } = file.append(block);
  entry.extents?.push(offset, length);
}
