import type { Input, PartitionPlan } from "@rdd-ts/scheduler/internal";
import { codec } from "../codec/record-codec.js";
import { UsageError } from "../errors.js";
import { FileScanRDD } from "../rdd/file-scan-rdd.js";
import { type SplitPartition, splitsOf } from "../runtime/kernels/reading.js";
import { CONCATENATE, type Instruction, READ_PAIRS, READ_RECORDS } from "../runtime/stage-format.js";
import { boundaryAt, type PipelineNode } from "./pipeline.js";
import { preferredLocations } from "./preferred-locations.js";

/** A task with fewer steps than this is not searched for repeats. */
const FEW_STEPS = 10_000;
const MAX_REPEATS = 1_000_000;

interface Visitor {
  visit(node: PipelineNode, partition: number): void;
}

/** Refuses a task that computes the same partitions over and over: an RDD used twice per round doubles the work. */
class RepeatGuard implements Visitor {
  private readonly seen = new Map<PipelineNode, Set<number>>();
  private steps = 0;
  private repeats = 0;

  visit(node: PipelineNode, partition: number): void {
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

/** One partition's inputs and recipe, worked out only if it is needed: `take` computes few of them. */
export class PartitionRecipe implements PartitionPlan {
  private knownInputs: Input[] | undefined;

  constructor(
    private readonly root: PipelineNode,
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

  /** Those of a persisted RDD are left out: the backend knows better, once it has stored that. */
  preferredLocations(): readonly string[] {
    return "rdd" in this.root ? preferredLocations(this.root.rdd, this.partition, boundaryAt) : [];
  }

  /** The splits of files that it reads. */
  splits(): readonly SplitPartition[] {
    const splits: SplitPartition[] = [];
    this.walk({
      visit(node, partition): void {
        if (!("rdd" in node && node.rdd instanceof FileScanRDD)) return;
        for (const split of splitsOf(node.rdd.partition(partition))) splits.push(split);
      },
    });
    return splits;
  }

  /** Visiting each node before its inputs, last input first, gives the postfix order backwards. */
  private walk(visitor?: Visitor): { inputs: Input[]; recipe: Instruction[] } {
    const inputs: Input[] = [];
    const recipe: Instruction[] = [];
    const stack: [PipelineNode, number][] = [[this.root, this.partition]];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const [node, partition] = next;
      visitor?.visit(node, partition);
      if ("boundary" in node) {
        const input = inputs.push([node.boundary, partition]) - 1;
        recipe.push([node.isShuffle ? READ_PAIRS : READ_RECORDS, input, 0, undefined]);
        continue;
      }
      const { rdd, dependencies, call, parents } = node;
      const before = stack.length;
      for (const index of rdd.dependencyOf ? [rdd.dependencyOf(partition)] : dependencies.keys()) {
        for (const read of dependencies[index].getParents(partition)) stack.push([parents[index], read]);
      }
      const arity = stack.length - before;
      if (call !== undefined || arity !== 1)
        recipe.push([call ?? CONCATENATE, partition, arity, rdd.partition?.(partition)]);
    }
    return { inputs, recipe: recipe.reverse() };
  }
}
