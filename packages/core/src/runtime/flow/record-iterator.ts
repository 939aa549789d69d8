import { UsageError } from "../../errors.js";
import type { Scope } from "../kernel.js";
import { buffered } from "../spilling/record-buffer.js";
import type { Wait, Work } from "./flow.js";

/**
 * The records of a flow as the plain iterator that users' functions get. It has no `return`, so reading a header by
 * destructuring, or leaving a loop with `break`, keeps the rest readable.
 */
export class RecordIterator implements IterableIterator<unknown> {
  /** Whether the input was read to its end. */
  isExhausted = false;
  private batch: unknown[] = [];
  private index = 0;
  private failure: { error: unknown } | undefined;

  constructor(private readonly batches: Generator<unknown[] | Wait, void>) {}

  /** Opens an input. One that waits is first read to its end, since a plain iterator cannot wait. */
  static *open(scope: Scope<unknown>, input: number): Work<RecordIterator> {
    const flow = scope.inputs[input];
    return new RecordIterator((scope.inputWaits[input] ? yield* buffered(flow, scope.task) : flow).batches());
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<unknown> {
    const done = this.index === this.batch.length && !this.refill();
    return { value: done ? undefined : this.batch[this.index++], done } as IteratorResult<unknown>;
  }

  /** Throws what the input threw, in case the user's function caught it and went on with too few records. */
  rethrow(): void {
    if (this.failure) throw this.failure.error;
  }

  close(): void {
    this.batches.return();
  }

  private refill(): boolean {
    try {
      for (let next = this.batches.next(); !next.done; next = this.batches.next()) {
        if (next.value instanceof Promise) {
          throw new UsageError(
            "An earlier mapPartitions or zipPartitions function returned a promise or an async iterable, " +
              "but is not declared async. Declare it async.",
          );
        }
        this.batch = next.value;
        this.index = 0;
        if (this.batch.length > 0) return true;
      }
      this.isExhausted = true;
      return false;
    } catch (error) {
      this.failure ??= { error };
      throw error;
    }
  }
}
