import { counted } from "../../format.js";
import { duration } from "../../jobs/time.js";
import { type Finding, TIERS } from "../findings/finding.js";
import type { Merged } from "../findings/findings.js";
import { html, joined, type Markup } from "../html.js";
import { anchorOf, type JobOrStage } from "../names.js";
import type { Selection } from "../selection.js";
import { jobDescription, jobName, stageName } from "./labels.js";

const UNFOLDED = 10;
const MAX_OTHER_PLACES = 8;

/** The class that gives a finding its colour. */
export function severityOf({ kind }: Finding): string {
  return kind === "Failure" ? "failure" : kind === "Handled" || kind === "Stopped" ? "mild" : "warning";
}

function link(place: JobOrStage, { shown }: Selection): Markup {
  const { stage } = place;
  const text = `Job ${place.number}${stage ? `, stage ${stage.id}` : ""}`;
  return shown.has(stage ?? place.job)
    ? html`<a href="#${anchorOf(place, stage)}">${text}</a>`
    : html`${text}`;
}

function where(place: JobOrStage, selection: Selection): Markup {
  const name = place.stage ? [stageName(place.stage), jobDescription(place.job)] : jobName(place.job);
  return html`<span>${link(place, selection)} ${name}</span>`;
}

function repeats({ others }: Merged, selection: Selection): Markup | false {
  const places = others
    .slice(0, MAX_OTHER_PLACES)
    .flatMap(({ place }) => (place ? link(place, selection) : []));
  const list = places.length > 0 && html`: ${joined(places, "; ")}${others.length > places.length && "; …"}`;
  return (
    others.length > 0 && html`<p class="note">The same ${counted(others.length, "more time")}${list}</p>`
  );
}

function item(finding: Merged, selection: Selection): Markup {
  const { kind, place, cause, evidence, advice, stakeMs } = finding;
  const showsStake = TIERS[kind] === TIERS.Slow && stakeMs >= 1;
  return html`<li class="finding ${severityOf(finding)}">
    <p class="line"><b class="kind">${kind}</b>${place && where(place, selection)}${showsStake && html`<small>about ${duration(stakeMs)} at stake</small>`}</p>
    <p class="cause">${cause}</p>${evidence}
    ${advice && html`<p class="advice"><b>What to change:</b> ${advice}</p>`}${repeats(finding, selection)}
  </li>`;
}

export function findingsList(findings: readonly Merged[], selection: Selection, isOver: boolean): Markup {
  const items = findings.slice(0, selection.findings).map((finding) => item(finding, selection));
  const folded = items.slice(UNFOLDED);
  const isClean = findings.every(({ kind }) => kind === "Handled");
  return html`<section id="findings"><h2>Findings</h2>
    ${isClean && html`<p class="clean">No error, skew, spill or slow task${!isOver && " so far"}.</p>`}
    ${items.length > 0 && html`<ol>${items.slice(0, UNFOLDED)}</ol>`}
    ${folded.length > 0 && html`<details id="more-findings"><summary>${counted(folded.length, "more finding")}</summary><ol>${folded}</ol></details>`}
    ${findings.length > items.length && html`<p class="note">${counted(findings.length - items.length, "lesser finding")} did not fit.</p>`}
  </section>`;
}
