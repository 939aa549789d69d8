/** Chooses what to show when the page has no room for everything. */
import type { Span } from "../jobs/history.js";
import { lengthOf } from "../jobs/time.js";

/** The `limit` items of highest rank, in their own order. */
export function foremost<T>(items: readonly T[], limit: number, rank: (item: T) => number): T[] {
  const ranked = items.map((item) => ({ item, rank: rank(item) })).sort((a, b) => b.rank - a.rank);
  const chosen = new Set(ranked.slice(0, limit).map(({ item }) => item));
  return items.filter((item) => chosen.has(item));
}

/** What went wrong comes first, then what was warned of, then what took longest. */
export function interestOf(span: Span, hasWarnings: boolean): number {
  const wentWrong = span.outcome === "failed" || span.outcome === undefined;
  return (wentWrong ? 2e12 : 0) + (hasWarnings ? 1e12 : 0) + lengthOf(span);
}
