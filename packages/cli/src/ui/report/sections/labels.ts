/** How the page marks and names a run, a job or a stage. */
import { abridged } from "../../format.js";
import type { Job, Span, Stage } from "../../jobs/history.js";
import { code, html, joined, type Markup } from "../html.js";
import { rddNamesOf, titleOf } from "../names.js";

const COLOURS = 6;
const MAX_NAME_LENGTH = 200;

/** The class that gives a stage its colour, in every picture. */
export function colourOf({ id }: Pick<Stage, "id">): string {
  return `c${id % COLOURS}`;
}

/** Once the run `isOver`, nothing is running any more. */
export function outcomeOf({ outcome }: Span, isOver: boolean): string {
  return outcome ?? (isOver ? "unfinished" : "running");
}

export function badge(span: Span, isOver: boolean): Markup {
  const outcome = outcomeOf(span, isOver);
  return html`<span class="badge ${outcome}">${outcome}</span>`;
}

function given(names: readonly (string | undefined)[]): Markup {
  return html`${names.map((name) => Boolean(name) && html` <q>${abridged(name as string, MAX_NAME_LENGTH)}</q>`)}`;
}

export function stageName(stage: Stage): Markup {
  return html`${joined(titleOf(stage).map(code), " → ")}${given(rddNamesOf(stage))}`;
}

export function jobName(job: Job): Markup {
  const measures = [...job.stages.values()].at(-1)?.plan?.measures;
  return html`${code(job.name)}${measures && " (measuring a join)"}${jobDescription(job)}`;
}

export function jobDescription({ description, group }: Job): Markup {
  return given([description ?? group]);
}
