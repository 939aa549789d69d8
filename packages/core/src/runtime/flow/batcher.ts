import { estimateSize } from "../../codec/index.js";
import { SizeMeter, SLOT_BYTES } from "./size-meter.js";

const MAX_RECORDS = 1024;
const MAX_BYTES = 256 * 1024;

/** Gathers records into batches of bounded size. They start at one record and double, so `take` computes little. */
export class Batcher {
  private records: unknown[] = [];
  private limit = 1;
  private readonly meter = new SizeMeter();

  /** Returns whether the batch is full. */
  add(record: unknown): boolean {
    if (this.meter.due()) this.meter.sample(estimateSize(record) + SLOT_BYTES);
    return this.records.push(record) >= this.limit || this.meter.bytes >= MAX_BYTES;
  }

  take(): unknown[] {
    const batch = this.records;
    this.records = [];
    this.limit = Math.min(MAX_RECORDS, this.limit * 2);
    this.meter.bytes = 0;
    return batch;
  }

  /** The last batch, unless it is empty. */
  rest(): unknown[][] {
    return this.records.length > 0 ? [this.take()] : [];
  }
}
