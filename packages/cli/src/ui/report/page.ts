/** The report, saved or live. Its size is bounded however much was run. A saved one has no script and nothing to fetch. */
import { abridged } from "../format.js";
import type { Job, Stage } from "../jobs/history.js";
import type { Run } from "../jobs/run.js";
import { atOneInstant } from "../jobs/time.js";
import type { Finding } from "./findings/finding.js";
import { findingsOf, type Merged } from "./findings/findings.js";
import { html, Markup } from "./html.js";
import { entriesOf } from "./names.js";
import { findingsList } from "./sections/findings-list.js";
import { jobList } from "./sections/jobs.js";
import { badge } from "./sections/labels.js";
import { runningStages, slowestJob, slowestJobs, totals } from "./sections/overview.js";
import { ARROW_HEAD } from "./sections/stage-graph.js";
import { select } from "./selection.js";
import { STYLE } from "./style.js";

const MAX_BYTES = 1_900_000;
/** Shares of the usual number of jobs, stages, bars and findings, to be tried in turn. */
const ROOMS = [1, 1 / 2, 1 / 4, 1 / 8, 1 / 32];

function header(run: Run): Markup {
  const histories = [...run.histories.values()];
  const appNames = [...new Set(histories.map(({ appName }) => abridged(appName, 100)))].slice(0, 5);
  const started = `${new Date(run.start).toISOString().slice(0, 19).replace("T", " ")} UTC`;
  const sparkUi =
    !run.outcome &&
    histories.findLast(({ details }) => /^https?:/.test(details.sparkUi ?? ""))?.details.sparkUi;
  return html`<header class="line"><h1>${run.title}</h1>${badge(run, false)}${run.error !== undefined && html`<span>${run.error}</span>`}
    <small>${[...appNames, started].join(" · ")}${sparkUi && html` · <a href="${sparkUi}" rel="noreferrer">Spark's UI</a>`}</small></header>`;
}

function byPlace(findings: readonly Merged[]): Map<Job | Stage, Finding[]> {
  const found = new Map<Job | Stage, Finding[]>();
  for (const finding of findings.flatMap((first) => [first, ...first.others])) {
    const { place } = finding;
    for (const span of [place?.job ?? [], place?.stage ?? []].flat()) {
      if (found.has(span)) found.get(span)?.push(finding);
      else found.set(span, [finding]);
    }
  }
  return found;
}

function contentIn(run: Run, room: number): Markup {
  const isOver = run.outcome !== undefined;
  const entries = entriesOf([...run.histories.values()]);
  const findings = findingsOf(run, entries, room);
  const selection = select(entries, findings, room);
  return html`<main>
    ${header(run)}${slowestJob(run, selection)}${!isOver && runningStages(selection)}
    ${findingsList(findings, selection, isOver)}
    ${slowestJobs(run, selection)}${totals(run, entries)}
    ${jobList(entries, { selection, findings: byPlace(findings), isOver, room })}
  </main>`;
}

/** The part of the page that changes. */
export function content(run: Run): Markup {
  let main = html``;
  for (const room of ROOMS) {
    main = atOneInstant(() => contentIn(run, room));
    if (Buffer.byteLength(main.text) <= MAX_BYTES) break;
  }
  return main;
}

/** With a `script`, which keeps it current, it is the live page. */
export function page(run: Run, script?: string): string {
  const policy = `default-src 'none'; style-src 'unsafe-inline'${script ? "; script-src 'self'; connect-src 'self'" : ""}`;
  return html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <title>${run.title} · rdd-ts report</title>
    <style>${new Markup(STYLE)}</style>
    ${ARROW_HEAD}${script && html`<p id="connection" role="status"></p>`}
    ${content(run)}
    ${script && html`<script src="${script}"></script>`}
    </html>`.text;
}
