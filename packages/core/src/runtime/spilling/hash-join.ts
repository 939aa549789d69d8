import type { Task } from "@rdd-ts/scheduler/internal/executor";
import { copyValue, estimateSize } from "../../codec/index.js";
import { checkedStep, SPLIT_PAIR } from "../flow/checks.js";
import { Flow, type Pieces } from "../flow/flow.js";
import type { Step } from "../flow/loop.js";
import { SizeMeter, SLOT_BYTES } from "../flow/size-meter.js";
import { ENTRY_BYTES, KeyTable } from "./key-table.js";
import { checkGroupSize, MemoryConsumer } from "./memory-consumer.js";
import { BUCKETS, MAX_SPILL_LEVEL, SpillBuckets } from "./spill-buckets.js";

/** `anti` gives the left pairs whose key is not on the right. */
export type JoinKind = "inner" | "left" | "right" | "full" | "anti";

interface JoinSpec {
  readonly task: Task;
  readonly operator: string;
  readonly kind: JoinKind;
  /** Whether the inputs' sizes are the same on every run. A cached input's is not, and the order must not vary. */
  readonly bySize: boolean;
}

/** The side of a join that is held in memory, or on disk once it does not fit. */
class BuildSide {
  /** Holds each key's first value. Most keys have no other, and then need no array. */
  table = new KeyTable();
  others: (unknown[] | undefined)[] = [];
  buckets: SpillBuckets | undefined;
  readonly memory: MemoryConsumer;
  private readonly meter = new SizeMeter();

  constructor(
    private readonly spec: JoinSpec,
    private readonly level: number,
  ) {
    this.memory = new MemoryConsumer(spec.task);
  }

  add(key: unknown, value: unknown): void {
    if (this.buckets) {
      this.buckets.add(key, value);
      return;
    }
    const at = this.table.find(key);
    if (at < 0) {
      this.table.add(key, value);
      this.others.push(undefined);
    } else if (this.spec.kind === "anti") {
      return;
    } else {
      const others = this.others[at];
      if (others) others.push(value);
      else this.others[at] = [value];
    }
    if (this.meter.due()) this.measure(key, value, at < 0);
  }

  *rows(skip?: Uint8Array): Generator<[key: unknown, value: unknown]> {
    const { keys, values } = this.table;
    for (let at = 0; at < keys.length; at++) {
      if (skip?.[at]) continue;
      yield [keys[at], values[at]];
      for (const value of this.others[at] ?? []) yield [keys[at], value];
    }
  }

  private measure(key: unknown, value: unknown, isNew: boolean): void {
    const { meter, spec, level } = this;
    meter.sample(estimateSize(value) + 2 * SLOT_BYTES + (isNew ? estimateSize(key) + ENTRY_BYTES : 0));
    if (this.memory.covers(meter.bytes)) return;
    // From level 1 on the smaller side is held, so one key that does not fit is too large on both.
    if ((level > 0 && this.table.keys.length === 1) || level > MAX_SPILL_LEVEL) {
      checkGroupSize(spec.task, spec.operator, key, meter.bytes);
      return;
    }
    this.buckets = new SpillBuckets(spec.task, level);
    for (const row of this.rows()) this.buckets.add(...row);
    this.table = new KeyTable();
    this.others = [];
    this.memory.release();
    spec.task.metrics.spills++;
  }
}

/** Looks each streamed pair up. Whatever goes into more than one output record is copied, so that each is its own. */
function probe(spec: JoinSpec, side: BuildSide, streamsLeft: boolean, matched: Uint8Array | undefined): Step {
  const { kind } = spec;
  const keepsUnmatched = kind === "full" || kind === (streamsLeft ? "left" : "right");
  const lookUp = `${SPLIT_PAIR} const at = $table.find(key);`;
  const code =
    kind === "anti"
      ? `${lookUp} if (at < 0) NEXT`
      : `${lookUp}
        if (${keepsUnmatched} || at >= 0) {
          ${matched ? "if (at >= 0) $matched[at] = 1;" : ""}
          const others = at < 0 ? undefined : $others[at], last = others === undefined ? 0 : others.length;
          for (let n = 0; n <= last; n++) {
            const held = at < 0 ? null : $copy(n === 0 ? $table.values[at] : others[n - 1]);
            const streamed = n === last ? value : $copy(value);
            record = [n === last ? key : $copy(key), ${streamsLeft ? "[streamed, held]" : "[held, streamed]"}];
            NEXT
          }
        }`;
  return checkedStep(spec.operator, code, {
    table: side.table,
    others: side.others,
    matched,
    copy: copyValue,
  });
}

function* intoSink(spec: JoinSpec, flow: Flow, sink: Pick<BuildSide, "add">): Pieces {
  yield* flow.drain(checkedStep(spec.operator, `${SPLIT_PAIR} $sink.add(key, value);`, { sink }));
}

/**
 * Joins two flows of pairs by holding the smaller in a table and streaming the other. If the table outgrows memory,
 * both go to buckets on disk and are joined bucket by bucket.
 */
export function* hashJoin(spec: JoinSpec, left: Flow, right: Flow, level = 0): Pieces {
  const { kind, task } = spec;
  const bySize = kind !== "anti" && (spec.bySize || level > 0);
  const streamsLeft = !bySize || (left.bytes ?? Infinity) >= (right.bytes ?? 0);
  const [streamed, held] = streamsLeft ? [left, right] : [right, left];
  const side = new BuildSide(spec, level);
  yield* intoSink(spec, held, side);
  if (side.buckets) {
    side.buckets.flush();
    const other = new SpillBuckets(task, level);
    yield* intoSink(spec, streamed, other);
    other.flush();
    const [lefts, rights] = streamsLeft ? [other, side.buckets] : [side.buckets, other];
    for (let i = 0; i < BUCKETS; i++) yield* hashJoin(spec, lefts.bucket(i), rights.bucket(i), level + 1);
    lefts.close();
    rights.close();
    return;
  }
  const keepsUnmatched = kind === "full" || kind === (streamsLeft ? "right" : "left");
  const matched = keepsUnmatched ? new Uint8Array(side.table.keys.length) : undefined;
  yield streamed.through(probe(spec, side, streamsLeft, matched));
  if (matched) {
    const code = `for (const [key, held] of record) {
        record = [$copy(key), ${streamsLeft ? "[null, $copy(held)]" : "[$copy(held), null]"}]; NEXT }`;
    yield new Flow([[side.rows(matched)]]).through({ code, bindings: { copy: copyValue } });
  }
  side.memory.release();
}
