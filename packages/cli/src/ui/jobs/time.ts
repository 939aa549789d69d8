import prettyMs from "pretty-ms";
import type { Span } from "./history.js";

/** The clock of the events. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}

let instant: number | undefined;

/** Stops the clock of `lengthOf` meanwhile, so that a running task has one length all over a page. */
export function atOneInstant<T>(draw: () => T): T {
  instant = now();
  try {
    return draw();
  } finally {
    instant = undefined;
  }
}

export function lengthOf({ start, end = instant ?? now() }: Span): number {
  return end - start;
}

export function duration(ms: number): string {
  return ms > 0 && ms < 1 ? "<1ms" : prettyMs(ms, { secondsDecimalDigits: ms < 60_000 ? 1 : 0 });
}
