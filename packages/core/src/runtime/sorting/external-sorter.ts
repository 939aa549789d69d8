import type { Extent, SpillFile, Task } from "@rdd-ts/scheduler/internal/executor";
import { estimateSize } from "../../codec/index.js";
import type { Pairs } from "../flow/flow.js";
import { SizeMeter, SLOT_BYTES } from "../flow/size-meter.js";
import { encodeBlocks, readPairs } from "../spilling/blocks.js";
import { MemoryConsumer } from "../spilling/memory-consumer.js";
import { mergeRuns } from "./merge-runs.js";
import { directed, type SortOrder, sortedOrder } from "./sorted-order.js";

/** A merge holds one batch of each run. */
const MAX_FAN_IN = 64;
const MAX_BATCH_RECORDS = 1024;
const MAX_BATCH_BYTES = 128 * 1024;
/** Two array items, and four integers while sorting. */
const RECORD_BYTES = 2 * SLOT_BYTES + 16;

/** A stable sort of any number of pairs. What outgrows memory becomes sorted runs in one file, merged at the end. */
export class ExternalSorter {
  private keys: unknown[] = [];
  private values: unknown[] = [];
  private readonly meter = new SizeMeter();
  private readonly memory: MemoryConsumer;
  private file: SpillFile;
  private runs: Extent[][] = [];
  /** Set by the largest records seen, since sorting may bring those together. */
  private batchSize = MAX_BATCH_RECORDS;

  constructor(
    private readonly task: Task,
    private readonly order: SortOrder,
  ) {
    this.memory = new MemoryConsumer(task);
    this.file = task.spillFile();
  }

  add(key: unknown, value: unknown): void {
    this.keys.push(key);
    this.values.push(value);
    if (this.meter.due()) this.measure(key, value);
  }

  *sorted(): Generator<Pairs, void> {
    if (this.runs.length === 0) {
      yield* this.takeSorted();
      this.memory.release();
      return;
    }
    this.spill();
    while (this.runs.length > MAX_FAN_IN) this.mergePass();
    yield* this.merged(this.file, this.runs);
    this.file.close();
  }

  private measure(key: unknown, value: unknown): void {
    const size = estimateSize(key) + estimateSize(value) + RECORD_BYTES;
    this.meter.sample(size);
    this.batchSize = Math.min(this.batchSize, Math.ceil(MAX_BATCH_BYTES / size));
    if (!this.memory.covers(this.meter.bytes)) this.spill();
  }

  private spill(): void {
    this.runs.push(this.writeRun(this.takeSorted()));
    this.memory.release();
    this.task.metrics.spills++;
  }

  private *takeSorted(): Generator<Pairs, void> {
    const { keys, values, batchSize } = this;
    this.keys = [];
    this.values = [];
    this.meter.bytes = 0;
    const order = sortedOrder(keys, this.order);
    for (let start = 0; start < order.length; start += batchSize) {
      const indices = order.subarray(start, start + batchSize);
      yield { keys: gather(keys, indices), values: gather(values, indices) };
    }
  }

  private mergePass(): void {
    const { file, runs } = this;
    this.file = this.task.spillFile();
    this.runs = [];
    for (let i = 0; i < runs.length; i += MAX_FAN_IN) {
      this.runs.push(this.writeRun(this.merged(file, runs.slice(i, i + MAX_FAN_IN))));
    }
    file.close();
  }

  private merged(file: SpillFile, runs: readonly Extent[][]): Iterable<Pairs> {
    const readers = runs.map((run) => readPairs(file, run));
    return mergeRuns(readers, directed(this.order), this.batchSize);
  }

  private writeRun(batches: Iterable<Pairs>): Extent[] {
    const run: Extent[] = [];
    for (const { keys, values } of batches)
      encodeBlocks((block) => run.push(this.file.append(block)), keys, values);
    return run;
  }
}

function gather(items: readonly unknown[], indices: Uint32Array): unknown[] {
  const gathered: unknown[] = [];
  for (let i = 0; i < indices.length; i++) gathered.push(items[indices[i]]);
  return gathered;
}
