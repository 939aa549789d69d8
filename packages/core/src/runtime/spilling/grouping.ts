import { copyValue, estimateSize, SLOT_BYTES } from "../../codec/index.js";
import { checkedStep, SPLIT_PAIR } from "../flow/checks.js";
import type { Flow, Pieces } from "../flow/flow.js";
import { ENTRY_BYTES, KeyTable } from "./key-table.js";
import { LoneKey, type SpillingSpec } from "./lone-key.js";
import { MemoryConsumer } from "./memory-consumer.js";
import { type Division, SpillBuckets, WHOLE_INPUT } from "./spill-buckets.js";

export interface GroupingSpec extends SpillingSpec {
  /** Whether a key has an array of values for each input, as in `cogroup`, or just the one array. */
  readonly byInput: boolean;
}

/** An array, with the room for 16 items that V8 adds when it first grows. */
const GROUP_BYTES = 176;

/** The values of each key, in memory or, once they do not fit, on disk. They go there singly, so a hot key is no large record. */
class Groups {
  table = new KeyTable();
  /** One for each input. */
  buckets: SpillBuckets[] | undefined;
  readonly memory: MemoryConsumer;
  private readonly lone: LoneKey;

  constructor(
    private readonly spec: GroupingSpec,
    private readonly inputs: number,
    private readonly division: Division,
  ) {
    this.memory = new MemoryConsumer(spec.task);
    this.lone = new LoneKey(spec, this.memory);
  }

  add(input: number, key: unknown, value: unknown): void {
    if (this.buckets) {
      this.buckets[input].add(copyValue(key), value);
      return;
    }
    const at = this.table.find(key);
    let bytes = estimateSize(value) + SLOT_BYTES;
    if (at >= 0) this.groupAt(at, input).push(value);
    else {
      this.table.add(key, this.spec.byInput ? this.firstGroups(input, value) : [value]);
      bytes += estimateSize(key) + ENTRY_BYTES + this.inputs * GROUP_BYTES;
    }
    if (this.memory.add(bytes)) return;
    if (this.division.isLone) this.lone.hold(key);
    else this.spill(copyValue(key));
  }

  private firstGroups(input: number, value: unknown): unknown[][] {
    const groups: unknown[][] = new Array(this.inputs);
    for (let other = 0; other < groups.length; other++) groups[other] = other === input ? [value] : [];
    return groups;
  }

  private groupAt(at: number, input: number): unknown[] {
    const entry = this.table.values[at] as unknown[];
    return this.spec.byInput ? (entry[input] as unknown[]) : entry;
  }

  private spill(keyInHand: unknown): void {
    const { task } = this.spec;
    const { keys } = this.table;
    this.buckets = Array.from({ length: this.inputs }, (_, input) => {
      const buckets = new SpillBuckets(task, this.division, keyInHand);
      for (let at = 0; at < keys.length; at++)
        for (const value of this.groupAt(at, input)) buckets.add(keys[at], value);
      buckets.flush();
      return buckets;
    });
    this.table = new KeyTable();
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
    yield* groups.table.consume();
    groups.memory.release();
  }
}
