import prettyMs from "pretty-ms";
import type { Span } from "./history.js";

/** The clock of the events. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}

export function lengthOf({ start, end = now() }: Span): number {
  return end - start;
}

export function duration(ms: number): string {
  return ms > 0 && ms < 1 ? "<1ms" : prettyMs(ms, { secondsDecimalDigits: ms < 60_000 ? 1 : 0 });
}
