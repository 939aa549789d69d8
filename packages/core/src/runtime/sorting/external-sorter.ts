import type { SpillFile, Task } from "@rdd-ts/scheduler/internal/executor";
import type { Pairs } from "../flow/flow.js";
import { encodeBlocks, pairSize } from "../spilling/blocks.js";
import { MemoryConsumer } from "../spilling/memory-consumer.js";
import { SpilledPairs } from "../spilling/spilled-pairs.js";
import { observerOf } from "../watching/task-observer.js";
import { mergeRuns } from "./merge-runs.js";
import { prefetched } from "./prefetch.js";
import { directed, SORTING_BYTES, type SortOrder, sortedOrder } from "./sorted-order.js";

const MAX_FAN_IN = 256;
/** However small the budget, a merge may hold this much. */
const MIN_MERGE_BYTES = 16 * 2 ** 20;
const BATCH_RECORDS = 1024;
/** Few enough that the processor still knows their pages when the next operator reads them. */
const PREFETCHED_RECORDS = 128;

/** A stable sort of any number of pairs. What outgrows memory becomes sorted runs in one file, merged at the end. */
export class ExternalSorter {
  private keys: unknown[] = [];
  private values: unknown[] = [];
  private readonly memory: MemoryConsumer;
  private file: SpillFile;
  private runs: SpilledPairs[] = [];

  constructor(
    private readonly task: Task,
    private readonly order: SortOrder,
  ) {
    this.memory = new MemoryConsumer(task);
    this.file = task.spillFile();
  }

  get hasRuns(): boolean {
    return this.runs.length > 0;
  }

  /** Spills pairs that are sorted already. Among equal keys, they come before those that are still held. */
  addRun(batches: Iterable<Pairs>, heldBytes: number): void {
    const run = this.writeRun(batches);
    if (run.bytes === 0) return;
    this.runs.push(run);
    this.task.metrics.spills++;
    observerOf(this.task)?.heldApart(heldBytes);
  }

  add(key: unknown, value: unknown): void {
    this.keys.push(key);
    this.values.push(value);
    if (!this.memory.add(pairSize(key, value) + SORTING_BYTES)) this.spill();
  }

  *sorted(): Generator<Pairs, void> {
    if (!this.hasRuns) {
      yield* this.takeSorted(PREFETCHED_RECORDS);
      this.memory.release();
      return;
    }
    this.spill();
    for (let merges = this.planMerges(); merges.length > 1; merges = this.planMerges())
      this.mergePass(merges);
    yield* this.merged(this.runs);
    this.file.close();
  }

  private spill(): void {
    this.addRun(this.takeSorted(BATCH_RECORDS), this.memory.bytes);
    this.memory.release();
  }

  private *takeSorted(batchSize: number): Generator<Pairs, void> {
    const { keys, values } = this;
    this.keys = [];
    this.values = [];
    const order = sortedOrder(keys, this.order);
    for (let start = 0; start < order.length; start += batchSize) {
      const indices = order.subarray(start, start + batchSize);
      yield { keys: gather(keys, indices), values: prefetched(gather(values, indices)) };
    }
  }

  /** A merge holds one block of each of its runs, so runs with large records are merged fewer at a time. */
  private planMerges(): SpilledPairs[][] {
    const room = Math.max(MIN_MERGE_BYTES, this.memory.limit);
    const merges: SpilledPairs[][] = [[]];
    let bytes = 0;
    for (const run of this.runs) {
      const { length } = merges[merges.length - 1];
      bytes += run.largestBlock;
      if (length === MAX_FAN_IN || (length >= 2 && bytes > room)) {
        merges.push([]);
        bytes = run.largestBlock;
      }
      merges[merges.length - 1].push(run);
    }
    return merges;
  }

  private mergePass(merges: readonly SpilledPairs[][]): void {
    const { file } = this;
    this.file = this.task.spillFile();
    this.runs = merges.map((runs) => this.writeRun(this.merged(runs)));
    file.close();
  }

  private merged(runs: readonly SpilledPairs[]): Iterable<Pairs> {
    const readers = runs.map((run) => run.read());
    return mergeRuns(readers, directed(this.order), BATCH_RECORDS);
  }

  private writeRun(batches: Iterable<Pairs>): SpilledPairs {
    const run = new SpilledPairs(this.file);
    for (const { keys, values } of batches)
      encodeBlocks((block, bytes) => run.append(block, bytes), keys, values);
    return run;
  }
}

function gather(items: readonly unknown[], indices: Uint32Array): unknown[] {
  const gathered: unknown[] = [];
  for (let i = 0; i < indices.length; i++) gathered.push(items[indices[i]]);
  return gathered;
}
