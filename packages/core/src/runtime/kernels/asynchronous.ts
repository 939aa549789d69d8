import { awaited, type Piece, type Pieces } from "../flow/flow.js";
import type { Scope } from "../kernel.js";

type AsyncFunction = (record: never) => unknown;

/** Finished results may wait behind a slow one, up to this many times the concurrency, before calls stop. */
const REORDER_FACTOR = 8;

/** Calls that run at the same time and give up their results in the order they started. */
class OrderedCalls {
  private readonly calls: { done: boolean; result: unknown }[] = [];
  private running = 0;
  private failure: { error: unknown } | undefined;
  private wake = (): void => {};

  constructor(private readonly concurrency: number) {}

  get hasRoom(): boolean {
    return this.running < this.concurrency && this.calls.length < this.concurrency * REORDER_FACTOR;
  }

  get isEmpty(): boolean {
    return this.calls.length === 0;
  }

  async start(f: AsyncFunction, record: unknown): Promise<void> {
    const call = { done: false, result: undefined as unknown };
    this.calls.push(call);
    this.running++;
    try {
      call.result = await f(record as never);
      call.done = true;
    } catch (error) {
      this.failure ??= { error };
    }
    this.running--;
    this.wake();
  }

  /** Yields the results that are ready, and waits, until `enough` holds. */
  *until(enough: () => boolean): Generator<Piece> {
    for (;;) {
      if (this.failure) throw this.failure.error;
      let ready = 0;
      while (this.calls[ready]?.done) ready++;
      if (ready > 0) yield this.calls.splice(0, ready).map((call) => call.result);
      else if (enough()) return;
      else {
        yield new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    }
  }
}

export function* mapAsync(
  { f, concurrency }: { f: AsyncFunction; concurrency: number },
  { input, unfinished }: Scope,
): Pieces {
  const calls = new OrderedCalls(concurrency);
  for (const batch of input.batches()) {
    if (batch instanceof Promise) {
      yield batch;
      continue;
    }
    for (const record of batch) {
      yield* calls.until(() => calls.hasRoom);
      unfinished.track(calls.start(f, record));
    }
  }
  yield* calls.until(() => calls.isEmpty);
}

/** Waits for each call that returns a promise before it makes the next. */
export function foreach({ f }: { f: AsyncFunction }, { input }: Scope): Pieces {
  const code = `const result = $f(record); if (typeof result?.then === "function") yield* $awaited(result);`;
  return input.drain({ code, bindings: { f, awaited } });
}
