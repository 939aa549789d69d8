// The kernels of a join whose largest partitions are split. See planner/joins/spread-hot-key.ts.
import { Flow, type Pieces } from "../flow/flow.js";
import { decodeShuffled, type ShuffleFlow } from "../flow/shuffle-flow.js";
import type { JoinShape, Side } from "../joining/sides.js";
import type { Scope } from "../kernel.js";
import { hashJoin } from "../spilling/hash-join.js";
import { observerOf } from "../watching/task-observer.js";

/** One of the equal `parts` of a partition. */
export interface JoinPart {
  readonly partition: number;
  readonly part: number;
  readonly parts: number;
  /** The side that is not divided. */
  readonly held: Side;
}

/** Gives the encoded size of each input, and reads none. */
export function* inputSizes(_: object, { inputs }: Scope): Pieces {
  yield inputs.map((input) => input.bytes);
}

/** The blocks that start in a part's share of the bytes. The others are not decoded. */
function* blocksOf(whole: ShuffleFlow, { part, parts }: JoinPart): Pieces {
  const { blocks, bytes = 0 } = whole;
  let start = 0;
  for (const block of blocks) {
    const owner = Math.min(parts - 1, Math.floor((start * parts) / bytes));
    if (owner > part) return;
    if (owner === part) yield decodeShuffled(block, whole);
    start += block.length;
  }
}

/** Joins a part of the streamed side with all of the held one. */
export function joinPart(
  shape: JoinShape,
  { inputs: [left, right], data, task, operator, applied }: Scope<JoinPart>,
): Pieces {
  if (data.parts === 1) return hashJoin({ task, operator, ...shape }, left, right);
  applied("spread-hot-key", 1);
  const partOf = (whole: Flow): Flow => new Flow(blocksOf(whole as ShuffleFlow, data), whole.bytes);
  const spec = { task, operator, ...shape, tally: observerOf(task)?.newJoin(operator, data.held) };
  return data.held === "right" ? hashJoin(spec, partOf(left), right) : hashJoin(spec, left, partOf(right));
}
