import { receiverFor, restoreConstants } from "../../codec/index.js";
import { checkedStep, SPLIT_PAIR } from "../flow/checks.js";
import type { Flow, Pieces } from "../flow/flow.js";
import type { Meaning } from "../logic/meaning.js";
import { observerOf } from "../watching/task-observer.js";
import { CombinerTable, type Folding, type Merge } from "./combiner-table.js";
import { LoneKey, type SpillingSpec } from "./lone-key.js";
import { type Division, SpillBuckets, WHOLE_INPUT } from "./spill-buckets.js";

export interface AggregationSpec extends SpillingSpec {
  readonly mergeCombiners: Merge;
  /** Of the step that folds values. */
  readonly meaning?: Meaning;
}

/** Combiners have met once already, so after a spill another table would merge few of them. */
const BYPASS = `${SPLIT_PAIR} if ($spilled.buckets !== undefined) $spilled.buckets.add(key, value); else NEXT`;

/**
 * Folds the pairs of some inputs into one `[key, combiner]` per key. Without a `folding`, their values are combiners.
 * Tables that outgrow memory go to buckets on disk, and each bucket is then aggregated in the same way.
 */
export function* aggregate(
  spec: AggregationSpec,
  inputs: readonly Flow[],
  folding?: Folding,
  division: Division = WHOLE_INPUT,
): Pieces {
  const spilled: { buckets: SpillBuckets | undefined } = { buckets: undefined };
  const combiners = new CombinerTable(spec, (key) => {
    // Writing one large combiner would take more memory than it frees.
    const isOneCombiner = combiners.table.keys.length === 1 && memory.bytes > memory.limit / 2;
    if (division.isLone || isOneCombiner) lone.hold(key);
    else {
      spilled.buckets ??= new SpillBuckets(spec.task, division, key);
      spill(spec, combiners, spilled.buckets);
    }
  });
  const { memory } = combiners;
  const lone = new LoneKey(spec, memory, "Have its function keep less for each key");
  const sink = combiners.sink(
    folding ?? { create: receiverFor(spec.mergeCombiners), merge: spec.mergeCombiners, takesCombiners: true },
    folding && spec.meaning,
  );
  for (const input of inputs)
    yield* (folding ? input : input.through(checkedStep(spec.operator, BYPASS, { spilled }))).drain(sink);
  if (!spilled.buckets) {
    if (division.level > 0) observerOf(spec.task)?.heldApart(memory.bytes);
    restoreConstants(combiners.table.values);
    yield* combiners.take().consume();
    memory.release();
    return;
  }
  if (folding) spill(spec, combiners, spilled.buckets);
  for (const [bucket, part] of SpillBuckets.zip([spilled.buckets]))
    yield* aggregate(spec, bucket, undefined, part);
}

function spill({ task }: AggregationSpec, combiners: CombinerTable, buckets: SpillBuckets): void {
  const { keys, values } = combiners.take();
  for (let i = 0; i < keys.length; i++) buckets.add(keys[i], values[i]);
  buckets.flush();
  combiners.memory.release();
  task.metrics.spills++;
}
