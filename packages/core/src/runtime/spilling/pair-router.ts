import type { Task } from "@rdd-ts/scheduler/internal/executor";
import { estimateSize } from "../../codec/index.js";
import { SizeMeter, SLOT_BYTES } from "../flow/size-meter.js";
import { encodeBlocks } from "./blocks.js";
import { MemoryConsumer } from "./memory-consumer.js";

const MAX_BLOCK_RECORDS = 2048;
const BLOCK_BYTES = 256 * 1024;
const MAX_PENDING_BYTES = 32 * 2 ** 20;

interface Pending {
  readonly keys: unknown[];
  readonly values: unknown[];
}

/** Batches pairs by their destination, and emits a block when a batch is full or memory is short. */
export class PairRouter {
  private readonly pending: (Pending | undefined)[];
  private readonly meter = new SizeMeter();
  private readonly memory: MemoryConsumer;
  private readonly maxPendingBytes: number;
  private blockRecords = MAX_BLOCK_RECORDS;
  private count = 0;

  constructor(
    task: Task,
    destinations: number,
    private readonly emit: (block: Uint8Array, destination: number) => void,
  ) {
    this.pending = new Array(destinations).fill(undefined);
    this.memory = new MemoryConsumer(task);
    this.maxPendingBytes = Math.min(MAX_PENDING_BYTES, this.memory.limit / 2);
  }

  add(destination: number, key: unknown, value: unknown): void {
    const batch = this.pending[destination] ?? this.open(destination);
    batch.values.push(value);
    this.count++;
    if (batch.keys.push(key) >= this.blockRecords) this.flushOne(destination);
    if (this.meter.due()) this.measure(key, value);
  }

  flush(): void {
    for (let destination = 0; this.count > 0; destination++) this.flushOne(destination);
    this.memory.release();
  }

  private open(destination: number): Pending {
    const batch = { keys: [], values: [] };
    this.pending[destination] = batch;
    return batch;
  }

  private measure(key: unknown, value: unknown): void {
    this.meter.sample(estimateSize(key) + estimateSize(value) + 2 * SLOT_BYTES);
    this.blockRecords = Math.min(MAX_BLOCK_RECORDS, Math.ceil(BLOCK_BYTES / this.meter.typical));
    const { bytes } = this.meter;
    if (bytes > this.maxPendingBytes || !this.memory.covers(bytes)) this.flush();
  }

  private flushOne(destination: number): void {
    const batch = this.pending[destination];
    if (!batch) return;
    this.pending[destination] = undefined;
    this.meter.bytes = Math.ceil(this.meter.bytes * (1 - batch.keys.length / this.count));
    this.count -= batch.keys.length;
    encodeBlocks((block) => this.emit(block, destination), batch.keys, batch.values);
  }
}
