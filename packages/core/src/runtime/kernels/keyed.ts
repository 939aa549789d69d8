// Kernels over inputs in which all the pairs of a key are in one partition.
import type { Ordering } from "@rdd-ts/partitioners";
import { checkedStep, SPLIT_PAIR } from "../flow/checks.js";
import type { Flow, Pieces } from "../flow/flow.js";
import type { Scope } from "../kernel.js";
import { checkedOrdering } from "../ordering.js";
import { ExternalSorter } from "../sorting/external-sorter.js";
import { aggregate } from "../spilling/aggregation.js";
import { hashJoin, type JoinKind } from "../spilling/hash-join.js";
import { type CombineArgs, combinerOf, counterOf, type DistinctTally } from "./combiners.js";

const itself = (value: unknown): unknown => value;

/** `combined` says that the inputs hold combiners from the map side, not values. */
export function combine(
  args: CombineArgs & { combined: boolean },
  { inputs, task, operator }: Scope,
): Pieces {
  const combiner = combinerOf(args);
  const folding = args.combined ? { create: itself, merge: combiner.mergeCombiners } : combiner;
  const sources = inputs.map((input) => [input, folding] as const);
  return aggregate({ task, operator }, sources, combiner.mergeCombiners);
}

export function estimateDistinct({ relativeSD }: { relativeSD: number }, { input }: Scope): Flow {
  const estimate = (tally: DistinctTally): number => counterOf(tally, relativeSD).estimate();
  return input.through({ code: "record = [record[0], $estimate(record[1])]; NEXT", bindings: { estimate } });
}

function append(group: unknown[], value: unknown): unknown[] {
  group.push(value);
  return group;
}

function appendAll(group: unknown[], more: unknown[]): unknown[] {
  for (const value of more) group.push(value);
  return group;
}

export function groupByKey(_: object, { input, task, operator }: Scope): Pieces {
  const folding = { create: (value: unknown): unknown[] => [value], merge: append };
  return aggregate({ task, operator, keepsValues: true }, [[input, folding]], appendAll);
}

export function cogroup(_: object, { inputs, task, operator }: Scope): Pieces {
  const sources = inputs.map((input, side) => {
    const create = (value: unknown): unknown[][] => inputs.map((_, other) => (other === side ? [value] : []));
    const merge = (groups: unknown[][], value: unknown): unknown[][] => {
      groups[side].push(value);
      return groups;
    };
    return [input, { create, merge }] as const;
  });
  const mergeGroups = (a: unknown[][], b: unknown[][]): unknown[][] =>
    a.map((group, i) => appendAll(group, b[i]));
  return aggregate({ task, operator, keepsValues: true }, sources, mergeGroups);
}

export function join(
  args: { kind: JoinKind; bySize: boolean },
  { inputs: [left, right], task, operator }: Scope,
): Pieces {
  return hashJoin({ task, operator, ...args }, left, right);
}

export function* sort(
  { ascending, compare }: { ascending: boolean; compare?: Ordering<never> },
  { input, task, operator }: Scope,
): Pieces {
  const order = { ascending, compare: checkedOrdering(compare as Ordering<unknown>, operator) };
  const sorter = new ExternalSorter(task, order);
  yield* input.drain(checkedStep(operator, `${SPLIT_PAIR} $sorter.add(key, value);`, { sorter }));
  yield* sorter.sorted();
}
