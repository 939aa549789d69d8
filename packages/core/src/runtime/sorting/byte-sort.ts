/**
 * The rule `byte-sort`. As in Spark's Tungsten sorter, a sort holds the blocks of its shuffle as they came and orders
 * their indices by prefixes of the keys. So the garbage collector has no records to move, and a string is made only
 * as it leaves, next to those that leave with it.
 */
import { type FlatPairs, itemReader } from "../../codec/index.js";
import { codec } from "../../codec/record-codec.js";
import type { Pairs, Pieces } from "../flow/flow.js";
import { decodeShuffled, type ShuffleFlow } from "../flow/shuffle-flow.js";
import type { Scope } from "../kernel.js";
import { lineOutlets } from "../saving/line-outlets.js";
import { watchBuiltins } from "../scanning/real-builtins.js";
import { MAX_ENCODED_BYTES } from "../spilling/blocks.js";
import { MemoryConsumer } from "../spilling/memory-consumer.js";
import { EncodedPairs } from "./encoded-pairs.js";
import type { ExternalSorter } from "./external-sorter.js";
import type { LineTemplate } from "./sorted-lines.js";

export interface ByteSortArgs {
  readonly ascending: boolean;
  /** Set if the rest of the stage only saves this line for each pair. */
  readonly line?: LineTemplate;
}

/** A line's template may stand for calls of these. */
const hasRealBuiltins = watchBuiltins(["String", ".join"]);

/** Sorts under the default ordering. `sorter` merges what is spilled, and takes over at a block of any other kind. */
export function* byteSort(
  input: ShuffleFlow,
  sorter: ExternalSorter,
  { ascending, line }: ByteSortArgs,
  { task, applied }: Scope,
): Pieces {
  const memory = new MemoryConsumer(task);
  let held: EncodedPairs | undefined = new EncodedPairs(ascending);
  for (const block of input.blocks) {
    const pairs = held && flatPairsOf(block);
    if (held && pairs && held.accepts(pairs)) {
      task.metrics.recordsRead += pairs.count;
      applied("byte-sort", pairs.count);
      input.sample?.addAll(pairs.count, itemReader(block, pairs.keys));
      if (memory.add(held.add(block, pairs))) continue;
      sorter.addRun(held.takeSorted(), memory.bytes);
    } else {
      // Equal keys are still in their order of arrival.
      for (const batch of held?.takeSorted() ?? []) addAll(sorter, batch);
      held = undefined;
      addAll(sorter, decodeShuffled(block, input));
    }
    if (memory.bytes > 0) memory.release();
  }
  const outlet = hasRealBuiltins() ? lineOutlets.get(task) : undefined;
  if (held && sorter.hasRuns) sorter.addRun(held.takeSorted(), memory.bytes);
  else if (held && !(line && outlet && held.writeSorted(line, outlet))) yield* held.takeSorted();
  memory.release();
  yield* sorter.sorted();
}

/** A huge record is left alone, since it would be held twice once decoded. */
function flatPairsOf(block: Uint8Array): FlatPairs | undefined {
  return block.length <= MAX_ENCODED_BYTES ? codec.locatePairs(block) : undefined;
}

function addAll(sorter: ExternalSorter, { keys, values }: Pairs): void {
  for (let i = 0; i < keys.length; i++) sorter.add(keys[i], values[i]);
}
