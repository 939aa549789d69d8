import type { MapStatus, StoredPart } from "../executor/protocol/messages.js";
import type { ShuffleDataset } from "../plan/dataset.js";
import { WriterIndex } from "./writer-index.js";

/** What one map partition wrote. */
export interface MapOutput {
  readonly file: string;
  /** Triples of reduce partition, offset and length, sorted. Typed, to keep a large shuffle's off the heap. */
  readonly index: Float64Array;
}

interface Shuffle {
  readonly outputs: Map<number, MapOutput>;
  /** What each output held when it was last computed. Outlives the output. */
  readonly digests: Map<number, string>;
  /** Made when first read, and dropped when an output changes. */
  writers?: WriterIndex;
}

/** Knows where the output of every map partition is. The partitions of one task share a file. */
export class MapOutputTracker {
  private readonly shuffles = new Map<number, Shuffle>();
  private readonly fileUsers = new Map<string, number>();
  private readonly damagedFiles = new Set<string>();

  constructor(private readonly removeFile: (file: string) => void) {}

  registerShuffle(id: number): void {
    this.shuffles.set(id, { outputs: new Map(), digests: new Map() });
  }

  unregisterShuffle(id: number): void {
    this.drop(id);
    this.shuffles.delete(id);
  }

  /** Returns whether the output differs from the one it replaces. */
  registerMapOutput(id: number, partition: number, file: string, { index, digest }: MapStatus): boolean {
    const shuffle = this.shuffle(id);
    const { outputs, digests } = shuffle;
    shuffle.writers = undefined;
    const before = digests.get(partition);
    this.retain(file);
    outputs.set(partition, { file, index: Float64Array.from(index) });
    digests.set(partition, digest);
    return before !== undefined && before !== digest;
  }

  has(id: number, partition: number): boolean {
    return this.shuffle(id).outputs.has(partition);
  }

  isComplete({ id, map }: ShuffleDataset): boolean {
    return this.shuffle(id).outputs.size === map.partitions.length;
  }

  /** The blocks for one reduce partition of a complete shuffle, in map order. */
  partsFor(id: number, reducePartition: number): StoredPart[] {
    const shuffle = this.shuffle(id);
    const { outputs } = shuffle;
    shuffle.writers ??= new WriterIndex(
      Array.from({ length: outputs.size }, (_, partition) => (outputs.get(partition) as MapOutput).index),
    );
    const parts: StoredPart[] = [];
    for (const partition of shuffle.writers.writersOf(reducePartition)) {
      const { file, index } = outputs.get(partition) as MapOutput;
      const extents = extentsOf(index, reducePartition);
      if (extents) parts.push({ partition, file, extents });
    }
    return parts;
  }

  /** Drops the outputs of a shuffle that pass `test`. */
  drop(id: number, test: (output: MapOutput, partition: number) => boolean = () => true): void {
    const shuffle = this.shuffles.get(id);
    if (!shuffle) return;
    for (const [partition, output] of shuffle.outputs) {
      if (!test(output, partition)) continue;
      shuffle.outputs.delete(partition);
      shuffle.writers = undefined;
      this.release(output.file);
    }
  }

  /** Drops an output that could not be read. A file's second such fault drops all that it holds. */
  dropCorrupt(id: number, partition: number, file: string): void {
    if (this.shuffles.get(id)?.outputs.get(partition)?.file !== file) return;
    const isSecond = this.damagedFiles.has(file);
    this.damagedFiles.add(file);
    this.drop(id, (output, at) => at === partition || (isSecond && output.file === file));
  }

  /** Drops a shuffle's outputs and forgets what they held, because its input has changed. */
  invalidate(id: number): void {
    this.drop(id);
    this.shuffles.get(id)?.digests.clear();
  }

  /** Keeps a file until a matching `release`, as while a task writes it. */
  retain(file: string): void {
    this.fileUsers.set(file, (this.fileUsers.get(file) ?? 0) + 1);
  }

  release(file: string): void {
    const users = (this.fileUsers.get(file) as number) - 1;
    this.fileUsers.set(file, users);
    if (users > 0) return;
    this.fileUsers.delete(file);
    this.damagedFiles.delete(file);
    this.removeFile(file);
  }

  private shuffle(id: number): Shuffle {
    return this.shuffles.get(id) as Shuffle;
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
