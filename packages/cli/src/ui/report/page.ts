/** The report: one page with no script and nothing to fetch, whose size is bounded however much was run. */
import { byteSize, counted, grouped, shortened } from "../format.js";
import type { History, Job, Span } from "../jobs/history.js";
import { duration, lengthOf } from "../jobs/time.js";
import { html, Markup } from "./html.js";
import { jobDetails, warningItem } from "./job-section.js";
import { foremost, interestOf } from "./ranking.js";
import { ARROW_HEAD } from "./stage-graph.js";
import { badge, errorBox } from "./status.js";
import { STYLE } from "./style.js";
import { BYTES_READ, BYTES_SPILLED, failuresIn, RECORDS_READ, tasksOf, total } from "./task-metrics.js";
import { warningsOf } from "./warnings.js";

const MAX_LISTED_JOBS = 1000;
const MAX_DETAILED_JOBS = 20;
const MAX_OPEN_JOBS = 3;
const MAX_DETAILED_STAGES = 80;
const MAX_WARNINGS = 10;

/** One run of a program. */
export interface Run extends Span {
  readonly title: string;
  readonly histories: readonly History[];
}

interface Entry {
  readonly job: Job;
  readonly label: string;
  readonly warnings: readonly Markup[];
}

function entriesOf(histories: readonly History[]): Entry[] {
  return histories.flatMap(({ jobs }, context) =>
    jobs.map((job) => {
      const label = `Job ${histories.length > 1 ? `${context}.` : ""}${job.id}`;
      const warnings = [...job.stages.values()].flatMap((stage) =>
        warningsOf(stage).map((each) =>
          warningItem(each, html`${label}, stage ${stage.id} <code>${stage.name}</code> `),
        ),
      );
      return { job, label, warnings };
    }),
  );
}

function totals(run: Run, jobs: readonly Job[]): Markup {
  const tasks = jobs.flatMap(tasksOf);
  const figures = {
    Duration: duration(lengthOf(run)),
    Jobs: grouped(jobs.length),
    Tasks: grouped(tasks.length),
    "Records read": grouped(total(tasks, RECORDS_READ)),
    "Bytes read": byteSize(total(tasks, BYTES_READ)),
    Spilled: byteSize(total(tasks, BYTES_SPILLED)),
    "Failed attempts": grouped(failuresIn(tasks).length),
  };
  return html`<dl>${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

function warningList(run: Run, entries: readonly Entry[]): Markup {
  const lost = run.histories
    .flatMap(({ lostExecutors }) => lostExecutors)
    .map(({ executor, reason }) =>
      warningItem({ kind: "Lost", text: `Executor ${executor}: ${shortened(reason, 300)}` }),
    );
  // First, since they may be about the results, and no job's section repeats them.
  const said = run.histories
    .flatMap(({ warnings }) => warnings)
    .map(({ message }) => warningItem({ kind: "Warning", text: shortened(message, 1000) }));
  const all = [...said, ...entries.flatMap(({ warnings }) => warnings), ...lost];
  return html`<ul class="warnings">${all.slice(0, MAX_WARNINGS)}</ul>
    ${all.length > MAX_WARNINGS && html`<p class="note">And ${counted(all.length - MAX_WARNINGS, "more warning")}.</p>`}`;
}

function heading({ job, label, warnings }: Entry): Markup {
  const counts = `${counted(job.stages.size, "stage")} · ${counted(tasksOf(job).length, "task")}`;
  return html`<b>${label}</b> <code>${job.name}</code> ${badge(job)}
    ${warnings.length > 0 && html`<span class="badge warned">${counted(warnings.length, "warning")}</span>`}
    <small>${counts} · ${duration(lengthOf(job))}</small>`;
}

function jobList(entries: readonly Entry[]): Markup {
  const interest = ({ job, warnings }: Entry): number => interestOf(job, warnings.length > 0);
  const [listed, detailed, open] = [MAX_LISTED_JOBS, MAX_DETAILED_JOBS, MAX_OPEN_JOBS].map((limit) =>
    foremost(entries, limit, interest),
  );
  const maxStages = Math.floor(MAX_DETAILED_STAGES / detailed.length);
  const note = `Of ${grouped(entries.length)} jobs, the ${detailed.length} slowest or most troubled can be opened${
    listed.length < entries.length ? `, and ${grouped(listed.length)} are listed` : ""
  }.`;
  return html`${entries.length === 0 && html`<p class="note">The program ran no job.</p>`}
    ${detailed.length < entries.length && html`<p class="note">${note}</p>`}
    ${listed.map((entry) =>
      detailed.includes(entry)
        ? html`<details class="job" ${open.includes(entry) && "open"}><summary>${heading(entry)}</summary>${jobDetails(entry.job, maxStages)}</details>`
        : html`<div class="job brief">${heading(entry)}</div>`,
    )}`;
}

export function page(run: Run): string {
  const entries = entriesOf(run.histories);
  const appNames = [...new Set(run.histories.map(({ appName }) => appName))].slice(0, 5);
  const started = `${new Date(run.start).toISOString().slice(0, 19).replace("T", " ")} UTC`;
  return html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>${run.title} · rdd-ts report</title>
    <style>${new Markup(STYLE)}</style>
    ${ARROW_HEAD}
    <main>
      <header><h1>${run.title}</h1> ${badge(run)} <small>${[...appNames, started].join(" · ")}</small></header>
      ${errorBox(run)}
      ${totals(
        run,
        entries.map(({ job }) => job),
      )}
      ${warningList(run, entries)}
      ${jobList(entries)}
    </main>
    </html>`.text;
}
