import { copyValue, estimateSize } from "../../codec/index.js";
import { checkedStep, SPLIT_PAIR } from "../flow/checks.js";
import type { Flow, Pairs, Pieces } from "../flow/flow.js";
import { observerOf } from "../watching/task-observer.js";
import { ENTRY_BYTES, KeyTable } from "./key-table.js";
import { LoneKey, type SpillingSpec } from "./lone-key.js";
import { MemoryConsumer } from "./memory-consumer.js";
import { type Division, SpillBuckets, WHOLE_INPUT } from "./spill-buckets.js";
import { ValueLog } from "./value-log.js";

export interface GroupingSpec extends SpillingSpec {
  /** Whether a key has an array of values for each input, as in `cogroup`, or just the one array. */
  readonly byInput: boolean;
}

/** An array, and its place in the log. */
const GROUP_BYTES = 64;
/** A place in a page of the log, and two integers while it is sorted. */
const VALUE_BYTES = 16;

/** The values of each key, in memory or, once they do not fit, on disk. They go there singly, so a hot key is no large record. */
class Groups {
  private table = new KeyTable();
  /** One for each input. */
  private logs: ValueLog[];
  /** One for each input. */
  buckets: SpillBuckets[] | undefined;
  readonly memory: MemoryConsumer;
  private readonly lone: LoneKey;

  constructor(
    private readonly spec: GroupingSpec,
    private readonly inputs: number,
    private readonly division: Division,
  ) {
    this.logs = Array.from({ length: inputs }, () => new ValueLog());
    this.memory = new MemoryConsumer(spec.task);
    this.lone = new LoneKey(spec, this.memory);
  }

  add(input: number, key: unknown, value: unknown): void {
    if (this.buckets) {
      this.buckets[input].add(copyValue(key), value);
      return;
    }
    let at = this.table.find(key);
    let bytes = estimateSize(value) + VALUE_BYTES;
    if (at < 0) {
      at = this.table.keys.length;
      this.table.add(key, 0);
      bytes += estimateSize(key) + ENTRY_BYTES + this.inputs * GROUP_BYTES;
    }
    this.logs[input].add(at, value);
    if (this.memory.add(bytes)) return;
    if (this.division.isLone) this.lone.hold(key);
    else this.spill(copyValue(key));
  }

  /** Call it last. */
  *consume(): Generator<Pairs, void> {
    const { logs, table } = this;
    for (const log of logs) log.sortByOwner(table.keys.length);
    let first = 0;
    for (const { keys } of table.consume()) {
      const values = keys.map((_, i) => this.takeGroups(first + i));
      first += keys.length;
      yield { keys, values };
    }
  }

  private takeGroups(at: number): unknown[] {
    return this.spec.byInput ? this.logs.map((log) => log.takeGroup(at)) : this.logs[0].takeGroup(at);
  }

  private spill(keyInHand: unknown): void {
    const { task } = this.spec;
    const { keys } = this.table;
    this.buckets = this.logs.map((log) => {
      const buckets = new SpillBuckets(task, this.division, keyInHand);
      log.replay((at, value) => buckets.add(keys[at], value));
      buckets.flush();
      return buckets;
    });
    this.table = new KeyTable();
    this.logs = [];
    this.memory.release();
    task.metrics.spills++;
  }
}

/** Gathers the values of each key, in order. If they outgrow memory, it does so bucket by bucket. */
export function* group(
  spec: GroupingSpec,
  inputs: readonly Flow[],
  division: Division = WHOLE_INPUT,
): Pieces {
  const groups = new Groups(spec, inputs.length, division);
  for (const [input, flow] of inputs.entries()) {
    const code = `${SPLIT_PAIR} $groups.add($input, key, value);`;
    yield* flow.drain(checkedStep(spec.operator, code, { groups, input }));
    groups.buckets?.[input].flush();
  }
  if (groups.buckets) {
    for (const [buckets, part] of SpillBuckets.zip(groups.buckets)) yield* group(spec, buckets, part);
  } else {
    if (division.level > 0) observerOf(spec.task)?.heldApart(groups.memory.bytes);
    yield* groups.consume();
    groups.memory.release();
  }
}
