import { counted, grouped } from "../../format.js";
import type { Job, Stage } from "../../jobs/history.js";
import { duration, lengthOf } from "../../jobs/time.js";
import { foremost } from "../../statistics.js";
import type { Finding } from "../findings/finding.js";
import { html, type Markup } from "../html.js";
import { anchorOf, type Entry } from "../names.js";
import { interestOf, type Selection } from "../selection.js";
import { tasksOf } from "../task-metrics.js";
import { severityOf } from "./findings-list.js";
import { badge, jobName } from "./labels.js";
import { optimizerSection } from "./optimizer.js";
import { stageCard } from "./stage-card.js";
import { stageGraph } from "./stage-graph.js";
import { timeline } from "./timeline.js";

const LISTED_JOBS = 1000;
/** These are shared among the detailed jobs. */
const GRAPH_STAGES = 300;
const TIMELINE_BARS = 3000;
const NOTES = 300;

export interface JobsView {
  readonly selection: Selection;
  /** The findings on each job and stage. */
  readonly findings: ReadonlyMap<Job | Stage, readonly Finding[]>;
  readonly isOver: boolean;
  readonly room: number;
}

function heading({ job, number }: Entry, { findings, isOver }: JobsView): Markup {
  const kinds = new Map(findings.get(job)?.map((finding) => [finding.kind, severityOf(finding)]));
  kinds.delete("Failure");
  return html`<span><b>Job ${number}</b> ${jobName(job)}</span>${job.outcome !== "succeeded" && badge(job, isOver)}
    ${Array.from(kinds, ([kind, severity]) => html`<span class="badge ${severity}">${kind}</span>`)}
    <small>${counted(job.stages.size, "stage")} · ${counted(tasksOf(job).length, "task")} · ${duration(lengthOf(job))}</small>`;
}

function details(entry: Entry, view: JobsView): Markup {
  const { job } = entry;
  const { selection, findings, isOver, room } = view;
  const each = (all: number, most: number): number =>
    Math.min(most, Math.ceil((room * all) / selection.detailed.length));
  const ran = [...job.stages.values()].filter(({ outcome }) => outcome !== "skipped");
  const shown = ran.filter((stage) => selection.shown.has(stage));
  const tasks = tasksOf(job);
  return html`<details class="card job" id="details-${entry.number}" ${selection.open.has(job) && "open"}>
    <summary><h3 class="line">${heading(entry, view)}</h3></summary>
    <div id="${anchorOf(entry)}" class="body">
    ${job.stages.size > 1 && stageGraph(entry, each(GRAPH_STAGES, 60), selection, isOver)}
    ${tasks.length > 0 && html`<h4>Tasks over time</h4>${timeline(tasks, job, each(TIMELINE_BARS, 500), isOver)}`}
    ${shown.map((stage) => stageCard({ ...entry, stage }, findings.get(stage) ?? [], isOver, room))}
    ${shown.length < ran.length && html`<p class="note">The ${shown.length} slowest or most troubled of ${grouped(ran.length)} stages.</p>`}
    ${optimizerSection(job, each(NOTES, 30))}
    </div></details>`;
}

export function jobList(entries: readonly Entry[], view: JobsView): Markup {
  const { detailed, shown } = view.selection;
  const others = entries.filter(({ job }) => !shown.has(job));
  const listed = new Set(foremost(others, Math.ceil(view.room * LISTED_JOBS), ({ job }) => interestOf(job)));
  const rows = others.flatMap((entry) =>
    listed.has(entry) ? html`<li class="line">${heading(entry, view)}</li>` : [],
  );
  const summary = `${counted(others.length, "other job")}${rows.length < others.length ? `, of which ${grouped(rows.length)} are listed` : ""}`;
  return html`<section id="jobs"><h2>Jobs</h2>
    ${entries.length === 0 && html`<p class="note">The program ${view.isOver ? "ran no job" : "has started no job yet"}.</p>`}
    ${detailed.map((entry) => details(entry, view))}
    ${others.length > 0 && html`<details class="card" id="other-jobs"><summary>${summary}</summary><ul class="brief">${rows}</ul></details>`}
  </section>`;
}
