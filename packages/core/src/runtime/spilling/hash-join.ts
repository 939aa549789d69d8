import { copyValue, estimateSize, SLOT_BYTES } from "../../codec/index.js";
import { checkedStep, SPLIT_PAIR } from "../flow/checks.js";
import { Flow, type Pieces } from "../flow/flow.js";
import type { Step } from "../flow/loop.js";
import { heldSide, type JoinShape, keepsUnmatched } from "../joining/sides.js";
import type { JoinTally } from "../watching/join-tally.js";
import { observerOf } from "../watching/task-observer.js";
import { ENTRY_BYTES, KeyTable } from "./key-table.js";
import { LoneKey, type SpillingSpec } from "./lone-key.js";
import { MemoryConsumer } from "./memory-consumer.js";
import { type Division, SpillBuckets, WHOLE_INPUT } from "./spill-buckets.js";

type JoinSpec = SpillingSpec & JoinShape & { readonly tally?: JoinTally };

/** The side of a join that is held in memory, or on disk once it does not fit. */
class BuildSide {
  /** Holds each key's first value. Most keys have no other, and then need no array. */
  table = new KeyTable();
  others: (unknown[] | undefined)[] = [];
  /** Its own, and empty ones for the other side. */
  buckets: [own: SpillBuckets, other: SpillBuckets] | undefined;
  readonly memory: MemoryConsumer;
  private readonly lone: LoneKey;

  constructor(
    private readonly spec: JoinSpec,
    private readonly division: Division,
  ) {
    this.memory = new MemoryConsumer(spec.task);
    this.lone = new LoneKey(spec, this.memory);
  }

  add(key: unknown, value: unknown): void {
    if (this.buckets) {
      this.buckets[0].add(key, value);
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
    const entryBytes = at < 0 ? estimateSize(key) + ENTRY_BYTES : 0;
    if (this.memory.add(estimateSize(value) + 2 * SLOT_BYTES + entryBytes)) return;
    // The smaller side of a lone key is held, so if that does not fit, neither does.
    if (this.division.isLone) this.lone.hold(key);
    else this.spill(copyValue(key));
  }

  *rows(skip?: Uint8Array): Generator<[key: unknown, value: unknown]> {
    const { keys, values } = this.table;
    for (let at = 0; at < keys.length; at++) {
      if (skip?.[at]) continue;
      yield [keys[at], values[at]];
      for (const value of this.others[at] ?? []) yield [keys[at], value];
    }
  }

  private spill(keyInHand: unknown): void {
    const { spec, division } = this;
    const divide = (): SpillBuckets => new SpillBuckets(spec.task, division, keyInHand);
    this.buckets = [divide(), divide()];
    for (const row of this.rows()) this.buckets[0].add(...row);
    this.buckets[0].flush();
    this.table = new KeyTable();
    this.others = [];
    this.memory.release();
    spec.task.metrics.spills++;
  }
}

/** Looks each streamed pair up. Whatever goes into more than one output record is copied, so that each is its own. */
function probe(spec: JoinSpec, side: BuildSide, streamsLeft: boolean, matched: Uint8Array | undefined): Step {
  const { kind, tally } = spec;
  const isOuter = keepsUnmatched(kind, streamsLeft ? "left" : "right");
  const lookUp = `${SPLIT_PAIR} const at = $table.find(key);`;
  const code =
    kind === "anti"
      ? `${lookUp} if (at < 0) NEXT`
      : `${lookUp}
        if (${isOuter} || at >= 0) {
          ${matched ? "if (at >= 0) $matched[at] = 1;" : ""}
          const others = at < 0 ? undefined : $others[at], last = others === undefined ? 0 : others.length;
          ${tally ? "if (last > 0) $tally.add(at, $table.keys[at], last + 1);" : ""}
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
    tally,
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
export function* hashJoin(
  given: JoinSpec,
  left: Flow,
  right: Flow,
  division: Division = WHOLE_INPUT,
): Pieces {
  const observer = observerOf(given.task);
  const spec = { ...given, tally: given.tally ?? observer?.newJoin(given.operator) };
  const { kind } = spec;
  const shape = division.level > 0 ? { kind, bySize: true, small: undefined } : spec;
  const streamsLeft = heldSide(shape, left.bytes, right.bytes) === "right";
  const [streamed, held] = streamsLeft ? [left, right] : [right, left];
  const side = new BuildSide(spec, division);
  yield* intoSink(spec, held, side);
  if (side.buckets) {
    const [own, other] = side.buckets;
    own.flush();
    yield* intoSink(spec, streamed, other);
    for (const [[lefts, rights], part] of SpillBuckets.zip(streamsLeft ? [other, own] : [own, other]))
      yield* hashJoin(spec, lefts, rights, part);
    return;
  }
  if (division.level > 0) observer?.heldApart(side.memory.bytes);
  spec.tally?.beginTable(side.table.keys.length, streamsLeft);
  const keepsHeld = keepsUnmatched(kind, streamsLeft ? "right" : "left");
  const matched = keepsHeld ? new Uint8Array(side.table.keys.length) : undefined;
  yield streamed.through(probe(spec, side, streamsLeft, matched));
  if (matched) {
    const code = `for (const [key, held] of record) {
        record = [$copy(key), ${streamsLeft ? "[null, $copy(held)]" : "[$copy(held), null]"}]; NEXT }`;
    yield new Flow([[side.rows(matched)]]).through({ code, bindings: { copy: copyValue } });
  }
  side.memory.release();
}
