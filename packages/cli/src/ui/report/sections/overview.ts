// The run at a glance: its totals, what is running, and where the time went.

import { byteSize, grouped, percent } from "../../format.js";
import type { Run } from "../../jobs/run.js";
import { duration, lengthOf } from "../../jobs/time.js";
import { html, type Markup } from "../html.js";
import { anchorOf, type Entry } from "../names.js";
import type { Selection } from "../selection.js";
import { BYTES_READ, BYTES_SPILLED, failuresIn, RECORDS_READ, tasksOf, total } from "../task-metrics.js";
import { colourOf, jobDescription, jobName, stageName } from "./labels.js";

export function totals(run: Run, entries: readonly Entry[]): Markup {
  const tasks = entries.flatMap(({ job }) => tasksOf(job));
  const figures = {
    Duration: duration(lengthOf(run)),
    Jobs: grouped(entries.length),
    Tasks: grouped(tasks.length),
    "Records read": grouped(total(tasks, RECORDS_READ)),
    "Bytes read": byteSize(total(tasks, BYTES_READ)),
    Spilled: byteSize(total(tasks, BYTES_SPILLED)),
    "Failed attempts": grouped(failuresIn(tasks).length),
  };
  return html`<dl id="totals">${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

function meterRow(label: Markup, figure: string, fraction: number, colour = ""): Markup {
  return html`<li class="${colour}"><p class="line"><span>${label}</span><small>${figure}</small></p>
    <div class="meter"><i style="width:${100 * Math.min(1, fraction)}%"></i></div></li>`;
}

export function runningStages({ detailed, shown }: Selection): Markup | false {
  const rows = detailed.flatMap((entry) =>
    [...entry.job.stages.values()]
      .filter((stage) => !entry.job.outcome && !stage.outcome && shown.has(stage))
      .map((stage) => {
        const { succeeded, wanted, running } = stage.count;
        const label = html`<a href="#${anchorOf(entry, stage)}">Job ${entry.number}, stage ${stage.id}</a> ${stageName(stage)}${jobDescription(entry.job)}`;
        const figure = `${grouped(succeeded)} of ${grouped(wanted)} done · ${grouped(running)} running · ${duration(lengthOf(stage))}`;
        return meterRow(label, figure, succeeded / (wanted || 1), colourOf(stage));
      }),
  );
  return (
    rows.length > 0 &&
    html`<section id="running"><h2>Running</h2><ul class="card meters">${rows}</ul></section>`
  );
}

function jobLink(entry: Entry): Markup {
  return html`<a href="#${anchorOf(entry)}">Job ${entry.number}</a> ${jobName(entry.job)}`;
}

function timeShare(run: Run, { job }: Entry): string {
  const whole = lengthOf(run);
  return `${duration(lengthOf(job))} · ${percent(Math.min(lengthOf(job), whole), whole)} of the run`;
}

/** One line, for above the findings, however many those are. */
export function slowestJob(run: Run, { slowest }: Selection): Markup | false {
  return (
    slowest.length > 1 &&
    html`<p id="slowest-job">Slowest: ${jobLink(slowest[0])} · ${timeShare(run, slowest[0])}</p>`
  );
}

export function slowestJobs(run: Run, { slowest }: Selection): Markup | false {
  const rows = slowest.map((entry) =>
    meterRow(jobLink(entry), timeShare(run, entry), lengthOf(entry.job) / (lengthOf(run) || 1)),
  );
  return (
    rows.length > 1 &&
    html`<section id="slowest"><h2>Slowest jobs</h2><ol class="card meters">${rows}</ol></section>`
  );
}
