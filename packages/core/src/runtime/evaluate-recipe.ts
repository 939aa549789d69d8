import type { BlockInput, Task } from "@rdd-ts/scheduler/internal/executor";
import { codec } from "../codec/record-codec.js";
import { Flow, type Pieces } from "./flow/flow.js";
import { ShuffleFlow } from "./flow/shuffle-flow.js";
import type { Kernel, Scope } from "./kernel.js";
import { kernels } from "./kernels/index.js";
import { noticedSize } from "./size-notice.js";
import { buffered } from "./spilling/record-buffer.js";
import type { StageCode } from "./stage-code.js";
import {
  CONCATENATE,
  type Instruction,
  type KernelCall,
  type LargeCapture,
  READ_PAIRS,
  READ_RECORDS,
  type Recipe,
} from "./stage-format.js";
import type { KeySample } from "./watching/key-sample.js";
import { observerOf } from "./watching/task-observer.js";

/** One partition of one RDD, with those it is computed from. */
interface Node {
  readonly instruction: Instruction;
  readonly inputs: readonly Node[];
  readonly waits: boolean;
  /** The most operators between a source and here. */
  readonly depth: number;
  /** What is given its records. */
  reader?: Node;
}

/** Pulling a batch takes stack for each operator, so after this many the records so far are buffered. */
const MAX_UNBUFFERED_DEPTH = 256;

function treeOf(recipe: Recipe, code: StageCode): Node {
  const stack: Node[] = [];
  for (const instruction of recipe) {
    const [call, , arity] = instruction;
    const inputs = stack.splice(stack.length - arity);
    const waits = (call >= 0 && code.calls[call].waits) || inputs.some((input) => input.waits);
    const depth = 1 + inputs.reduce((deepest, input) => Math.max(deepest, input.depth), 0);
    const node = { instruction, inputs, waits, depth };
    for (const input of inputs) input.reader = node;
    stack.push(node);
  }
  return stack[0];
}

/** The calls that a node's records go through, in order. */
function* readersOf({ reader }: Node, { calls }: StageCode): Generator<KernelCall> {
  for (; reader; reader = reader.reader) if (reader.instruction[0] >= 0) yield calls[reader.instruction[0]];
}

function* decoded(input: BlockInput, { metrics }: Task, sample: KeySample | undefined): Pieces {
  for (const block of input) {
    if (noticedSize(block) !== undefined) continue;
    const batch = codec.decode(block);
    metrics.recordsRead += batch.length;
    sample?.addAll(batch.length, (index) => Object(batch[index])[0]);
    yield batch;
  }
}

type Surroundings = Pick<Scope, "task" | "unfinished" | "warn" | "applied"> & {
  readonly code: StageCode;
  readonly copies: LargeCapture[];
};

/** The flow of a task's output. */
export function evaluate(recipe: Recipe, surroundings: Surroundings): Flow {
  return flowOf(treeOf(recipe, surroundings.code), surroundings);
}

/** Lazy, so that `coalesce` of many partitions has one copy of their captured state at a time. */
function flowOf(node: Node, surroundings: Surroundings): Flow {
  if (node.instruction[0] < 0 && node.inputs.length === 0) return apply(node, [], surroundings);
  return new Flow(build(node, surroundings));
}

/** Goes up the deepest inputs in a loop, and recurses only into the others. */
function* build(root: Node, surroundings: Surroundings): Pieces {
  const spine = [root];
  for (const { inputs, depth } of spine) {
    const deepest = inputs.find((input) => input.depth === depth - 1);
    if (deepest) spine.push(deepest);
  }
  let built: { node: Node; flow: Flow } | undefined;
  for (const node of spine.reverse()) {
    const below = built;
    const inputs = node.inputs.map((input) =>
      input === below?.node ? below.flow : flowOf(input, surroundings),
    );
    const flow = apply(node, inputs, surroundings);
    const isTooDeep = node.depth % MAX_UNBUFFERED_DEPTH === 0 && node !== root;
    built = { node, flow: isTooDeep ? yield* buffered(flow, surroundings.task) : flow };
  }
  yield built?.flow as Flow;
}

function apply(
  node: Node,
  inputs: Flow[],
  { code, task, unfinished, warn, applied, copies }: Surroundings,
): Flow {
  const [index, partition, , data] = node.instruction;
  if (index === CONCATENATE) return new Flow(inputs);
  if (index === READ_RECORDS || index === READ_PAIRS) {
    const input = task.inputs[partition];
    const observer = observerOf(task);
    if (index === READ_PAIRS)
      return new ShuffleFlow(input, task, observer?.keysOfShuffle(readersOf(node, code)));
    return new Flow(decoded(input, task, observer?.keysOfCache(readersOf(node, code))), input.bytes);
  }
  const call = code.calls[index];
  if (call.largeCapture) copies.push(call.largeCapture);
  if (call.warning) warn(...call.warning);
  const kernel: Kernel = kernels[call.kernel as keyof typeof kernels];
  const output = kernel(code.argumentsOf(call, partition) as never, {
    task,
    unfinished,
    warn,
    optimize: code.optimize,
    applied,
    meaning: call.meaning,
    operator: call.operator,
    partition,
    data: data as never,
    inputs,
    input: inputs[0],
    inputWaits: node.inputs.map((input) => input.waits),
  });
  return output instanceof Flow ? output : new Flow(output);
}
