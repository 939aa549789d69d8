import type { Input, PartitionPlan } from "@rdd-ts/scheduler/internal";
import type { Layout } from "../api/lineage/lazy-rdd.js";
import { codec } from "../codec/record-codec.js";
import { UsageError } from "../errors.js";
import { CONCATENATE, type Instruction, READ_PAIRS, READ_RECORDS } from "../runtime/stage-format.js";

export type StageNode =
  /** Computed within the stage. `call` indexes the stage's calls. */
  | { readonly layout: Layout; readonly call: number | undefined; sources: readonly StageNode[] }
  /** Read from the stage's parent of this index. */
  | { readonly parent: number; readonly isShuffle: boolean };

/** A task with fewer steps than this is not searched for repeats. */
const FEW_STEPS = 10_000;
const MAX_REPEATS = 1_000_000;

/** Refuses a task that computes the same partitions over and over: an RDD used twice per round doubles the work. */
class RepeatGuard {
  private readonly seen = new Map<StageNode, Set<number>>();
  private steps = 0;
  private repeats = 0;

  visit(node: StageNode, partition: number): void {
    if (++this.steps < FEW_STEPS) return;
    const partitions = this.seen.get(node) ?? new Set();
    if (!partitions.has(partition)) this.seen.set(node, partitions.add(partition));
    else if (++this.repeats > MAX_REPEATS) {
      throw new UsageError(
        `One task would compute the same partitions again more than ${MAX_REPEATS} times. ` +
          "That happens when each round of a loop uses the last round's RDD twice: cache or checkpoint it.",
      );
    }
  }
}

/** One task's inputs and recipe, worked out only if the task is needed: `take` runs few of a stage's tasks. */
export class TaskPlan implements PartitionPlan {
  private knownInputs: Input[] | undefined;

  constructor(
    private readonly root: StageNode,
    private readonly partition: number,
  ) {}

  get inputs(): readonly Input[] {
    this.knownInputs ??= this.walk().inputs;
    return this.knownInputs;
  }

  /** Throws if the task could never finish. */
  checkRepeats(): void {
    this.knownInputs = this.walk(new RepeatGuard()).inputs;
  }

  payload(): Uint8Array {
    return codec.encode(this.walk().recipe);
  }

  /** Visiting each node before its inputs, last input first, gives the postfix order backwards. */
  private walk(guard?: RepeatGuard): { inputs: Input[]; recipe: Instruction[] } {
    const inputs: Input[] = [];
    const recipe: Instruction[] = [];
    const stack: [StageNode, number][] = [[this.root, this.partition]];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const [node, partition] = next;
      guard?.visit(node, partition);
      if ("parent" in node) {
        const input = inputs.push([node.parent, partition]) - 1;
        recipe.push([node.isShuffle ? READ_PAIRS : READ_RECORDS, input, 0, undefined]);
        continue;
      }
      const { layout, call, sources } = node;
      const reads = layout.inputs(partition);
      if (call !== undefined || reads.length !== 1) {
        recipe.push([call ?? CONCATENATE, partition, reads.length, layout.data?.(partition)]);
      }
      for (const [source, sourcePartition] of reads) stack.push([sources[source], sourcePartition]);
    }
    return { inputs, recipe: recipe.reverse() };
  }
}
