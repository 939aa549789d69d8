import type { BlockInput, Task } from "@rdd-ts/scheduler/internal/executor";
import { codec } from "../../codec/record-codec.js";
import type { KeySample } from "../watching/key-sample.js";
import { Flow, type Pairs, type Pieces } from "./flow.js";

/** What is told of the pairs that are read from a shuffle. */
interface Reader {
  readonly task: Task;
  readonly sample: KeySample | undefined;
}

/** The pairs of one partition of a shuffle. A kernel that reads them directly may take their `blocks` instead. */
export class ShuffleFlow extends Flow implements Reader {
  constructor(
    readonly blocks: BlockInput,
    readonly task: Task,
    readonly sample: KeySample | undefined,
  ) {
    super(decodeAll(blocks, { task, sample }), blocks.bytes);
  }
}

function* decodeAll(blocks: BlockInput, reader: Reader): Pieces {
  for (const block of blocks) yield decodeShuffled(block, reader);
}

export function decodeShuffled(block: Uint8Array, { task, sample }: Reader): Pairs {
  const pairs = codec.decodePairs(block);
  task.metrics.recordsRead += pairs.keys.length;
  sample?.addAll(pairs.keys.length, (index) => pairs.keys[index]);
  return pairs;
}
