/** Small pieces that several parts of the page share. */
import { shortened } from "../format.js";
import type { Span, Stage } from "../watch/history.js";
import { lengthOf } from "../watch/time.js";
import { html, type Markup } from "./html.js";

const COLOURS = 6;

/** The class that gives a stage its colour, in every picture. */
export function colourOf({ id }: Pick<Stage, "id">): string {
  return `c${id % COLOURS}`;
}

export function outcomeOf({ outcome }: Span): string {
  return outcome ?? "unfinished";
}

export function badge(span: Span): Markup {
  return html`<span class="badge ${outcomeOf(span)}">${outcomeOf(span)}</span>`;
}

export function errorBox({ error }: Span): Markup {
  return html`${error !== undefined && html`<pre class="error">${shortened(error, 2000)}</pre>`}`;
}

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
