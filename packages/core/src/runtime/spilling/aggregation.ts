import type { Task } from "@rdd-ts/scheduler/internal/executor";
import { permanent } from "../../../../../common/errors.js";
import { estimateSize } from "../../codec/index.js";
import { checkedStep, SPLIT_PAIR, settled } from "../flow/checks.js";
import type { Flow, Pieces } from "../flow/flow.js";
import type { Step } from "../flow/loop.js";
import { SizeMeter, SLOT_BYTES } from "../flow/size-meter.js";
import { ENTRY_BYTES, KeyTable } from "./key-table.js";
import { checkGroupSize, MemoryConsumer } from "./memory-consumer.js";
import { BUCKETS, MAX_SPILL_LEVEL, SpillBuckets } from "./spill-buckets.js";

type Merge = (combiner: never, value: never) => unknown;

/** How the values of one input become part of their key's combiner. */
export interface Folding {
  readonly create: (value: never) => unknown;
  readonly merge: Merge;
}

export interface AggregationSpec {
  readonly task: Task;
  readonly operator: string;
  /** Whether combiners keep every value, so that their size is that of the input. */
  readonly keepsValues?: boolean;
}

const FOLD = `${SPLIT_PAIR}
  const table = $target.table, at = table.find(key);
  if (at < 0) { ${settled("created", "$create(value)")} table.add(key, created); }
  else { ${settled("merged", "$merge(table.values[at], value)")} table.values[at] = merged; }
  if ($meter.due()) $target.measure(key, value, at);`;

/** Measuring combiners costs more than measuring one record, so it is done for one in this many sampled records. */
const SAMPLES_PER_SURVEY = 16;
const SURVEY_BYTES = 64 * 1024;

/** A table of combiners that is handed to `overflow`, and begun again, whenever it outgrows its memory. */
export class CombinerTable {
  /** With an initialiser here V8 would take it for a constant, and discard the compiled loop when `take` replaces it. */
  table: KeyTable;
  private readonly meter = new SizeMeter();
  private readonly memory: MemoryConsumer;
  private entryBytes = 0;
  private surveys = 0;
  private samples = 0;
  private surveyedAt = 0;

  constructor(
    private readonly spec: AggregationSpec,
    private readonly overflow: (table: KeyTable) => void,
    /** Whether a table of one key stays in memory, because spilling it would not make it smaller. */
    private readonly holdsLoneKey = false,
  ) {
    this.table = new KeyTable();
    this.memory = new MemoryConsumer(spec.task);
  }

  sink({ create, merge }: Folding): Step {
    return checkedStep(this.spec.operator, FOLD, { target: this, meter: this.meter, create, merge });
  }

  /** Called by the loop with a sample of the records. `at` is the index of the key, or -1 if it was new. */
  measure(key: unknown, value: unknown, at: number): void {
    const { meter, spec, table } = this;
    let bytes: number;
    if (spec.keepsValues) {
      meter.sample(estimateSize(value) + SLOT_BYTES + (at < 0 ? estimateSize(key) + 2 * ENTRY_BYTES : 0));
      bytes = meter.bytes;
    } else {
      meter.sample(estimateSize(value) + SLOT_BYTES);
      if (++this.samples % SAMPLES_PER_SURVEY !== 1 && meter.bytes - this.surveyedAt < SURVEY_BYTES) return;
      bytes = this.survey(at);
    }
    if (this.memory.covers(bytes)) return;
    if (table.keys.length === 1 && this.holdsLoneKey) checkGroupSize(spec.task, spec.operator, key, bytes);
    else this.overflow(this.take());
  }

  /** Gives up the table, but not its memory: call `release` when done with it. */
  take(): KeyTable {
    const { table } = this;
    this.table = new KeyTable();
    this.meter.bytes = 0;
    this.surveyedAt = 0;
    return table;
  }

  release(): void {
    this.memory.release();
  }

  /** Estimates from a few entries, plus the one just touched, since that is where a hot key is likely to be. */
  private survey(touched: number): number {
    const { keys, values } = this.table;
    this.surveyedAt = this.meter.bytes;
    const index = (Math.imul(++this.surveys, 0x9e3779b1) >>> 1) % keys.length;
    const size = index === touched ? 0 : estimateSize(keys[index]) + estimateSize(values[index]);
    if (size > 0) this.entryBytes += Math.round((size - this.entryBytes) / Math.min(this.surveys, 8));
    const latest = estimateSize(values[touched < 0 ? keys.length - 1 : touched]);
    return (keys.length - 1) * (this.entryBytes + ENTRY_BYTES) + latest;
  }
}

const itself = (combiner: unknown): unknown => combiner;

/**
 * Folds the pairs of some inputs into one `[key, combiner]` per key. Tables that outgrow memory go to buckets on disk,
 * and each bucket is then aggregated in the same way, by `mergeCombiners`.
 */
export function* aggregate(
  spec: AggregationSpec,
  inputs: readonly (readonly [Flow, Folding])[],
  mergeCombiners: Merge,
  level = 0,
): Pieces {
  let buckets: SpillBuckets | undefined;
  const spill = ({ keys, values }: KeyTable): void => {
    if (level > MAX_SPILL_LEVEL)
      throw permanent(
        new Error(`${spec.operator} cannot fit even two keys in memory. Raise executorMemory.`),
      );
    buckets ??= new SpillBuckets(spec.task, level);
    for (let i = 0; i < keys.length; i++) buckets.add(keys[i], values[i]);
    buckets.flush();
    combiners.release();
    spec.task.metrics.spills++;
  };
  const combiners = new CombinerTable(spec, spill, true);
  for (const [input, folding] of inputs) yield* input.drain(combiners.sink(folding));
  if (!buckets) {
    yield* consume(combiners.take());
    combiners.release();
    return;
  }
  spill(combiners.take());
  for (let index = 0; index < BUCKETS; index++) {
    const bucket = buckets.bucket(index);
    const folding = { create: itself, merge: mergeCombiners };
    if (bucket.bytes !== 0) yield* aggregate(spec, [[bucket, folding]], mergeCombiners, level + 1);
  }
  buckets.close();
}

const BATCH_ENTRIES = 1024;

/** The entries of a table in batches. The table lets go of each, so that they can be collected once used. */
function* consume({ keys, values }: KeyTable): Pieces {
  for (let start = 0; start < keys.length; start += BATCH_ENTRIES) {
    const end = start + BATCH_ENTRIES;
    const batch = { keys: keys.slice(start, end), values: values.slice(start, end) };
    keys.fill(0, start, end);
    values.fill(0, start, end);
    yield batch;
  }
}
