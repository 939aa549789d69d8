/** How the page marks a run, a job or a stage: its colour, its outcome and its error. */
import { shortened } from "../format.js";
import type { Span, Stage } from "../jobs/history.js";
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
