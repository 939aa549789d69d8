// Kernels that see whole partitions, or several at once.
import { copyValue } from "../../codec/index.js";
import { UsageError } from "../../errors.js";
import { Batcher } from "../flow/batcher.js";
import { Refusals } from "../flow/checks.js";
import { awaited, awaitedBatches, Flow, type Pieces, type Work } from "../flow/flow.js";
import { RecordIterator } from "../flow/record-iterator.js";
import type { Scope } from "../kernel.js";
import { fillBuffer } from "../spilling/record-buffer.js";

type PartitionFunction = (...args: never[]) => unknown;

/** Gives `use` an iterator over each input, and closes them however it ends. */
function* withIterators(scope: Scope, use: (iterators: RecordIterator[]) => Pieces): Pieces {
  const iterators: RecordIterator[] = [];
  try {
    for (const input of scope.inputs.keys()) iterators.push(yield* RecordIterator.open(scope, input));
    yield* use(iterators);
    for (const iterator of iterators) iterator.rethrow();
  } finally {
    if (iterators.some(({ isExhausted }) => !isExhausted)) scope.unfinished.isCutShort = true;
    for (const iterator of iterators) iterator.close();
  }
}

function* call(f: PartitionFunction, args: unknown[]): Work<unknown> {
  const result = f(...(args as never[]));
  const isThenable = typeof (result as PromiseLike<unknown> | undefined)?.then === "function";
  return isThenable ? yield* awaited(result) : result;
}

async function* inBatches(records: AsyncIterable<unknown>): AsyncGenerator<unknown[]> {
  const out = new Batcher();
  for await (const record of records) if (out.add(record)) yield out.take();
  yield* out.rest();
}

/** The records of an iterable, fused with the steps that follow. */
function flowOf(records: Iterable<unknown>): Flow {
  return new Flow([[records]]).through({
    code: "for (const item of record) { record = item; NEXT }",
    bindings: {},
  });
}

function* recordsReturned(f: PartitionFunction, args: unknown[], operator: string): Pieces {
  const result = yield* call(f, args);
  if (typeof result === "object" && result !== null && Symbol.asyncIterator in result) {
    yield* awaitedBatches(inBatches(result as AsyncIterable<unknown>));
  } else {
    yield flowOf(new Refusals(operator).iterable(result));
  }
}

/** Also `zipPartitions`, which has more inputs. */
export function mapPartitions(
  { f, withIndex }: { f: PartitionFunction; withIndex?: boolean },
  scope: Scope,
): Pieces {
  return withIterators(scope, (iterators) =>
    recordsReturned(f, withIndex ? [scope.partition, ...iterators] : iterators, scope.operator),
  );
}

function* resultReturned(f: PartitionFunction, args: unknown[], keepsResult: boolean): Pieces {
  const result = yield* call(f, args);
  if (keepsResult) yield [result];
}

/** Gives one record, the function's result, if `keepsResult`. */
export function runOnPartition(
  { f, keepsResult }: { f: PartitionFunction; keepsResult: boolean },
  scope: Scope,
): Pieces {
  return withIterators(scope, (iterators) => resultReturned(f, iterators, keepsResult));
}

export function* glom(_: object, { input }: Scope): Pieces {
  const all: unknown[] = [];
  yield* input.drain({ code: "$all.push(record);", bindings: { all } });
  yield [all];
}

function* zipped([left, right]: RecordIterator[]): Pieces {
  const out = new Batcher();
  for (;;) {
    const [a, b] = [left.next(), right.next()];
    if (a.done && b.done) break;
    if (a.done || b.done) {
      throw new UsageError(
        `zip needs the same number of records in each partition, but the ${a.done ? "first" : "second"} RDD has ` +
          "fewer in this one. Key both sides with zipWithIndex, and join them.",
      );
    }
    if (out.add([a.value, b.value])) yield out.take();
  }
  yield* out.rest();
}

export function zip(_: object, scope: Scope): Pieces {
  return withIterators(scope, zipped);
}

export function* cartesian(_: object, { inputs: [left, right], task }: Scope): Pieces {
  const code = `const first = record;
    for (const batch of $buffer) for (let n = 0; n < batch.length; n++) { record = [$copy(first), $copy(batch[n])]; NEXT }`;
  const buffer = yield* fillBuffer(right, task);
  yield left.through({ code, bindings: { buffer, copy: copyValue } });
  buffer.close();
}
