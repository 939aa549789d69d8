import { counted, grouped, shortened } from "../format.js";
import type { Span, Task } from "../jobs/history.js";
import { duration, lengthOf } from "../jobs/time.js";
import { html, type Markup } from "./html.js";
import { colourOf, outcomeOf } from "./status.js";
import { RECORDS_READ } from "./task-metrics.js";

const LEFT = 92;
const WIDTH = 960;
const ROW = 22;
const MAX_ROWS = 64;
/** About how many bars a timeline may have. Tasks too short for a bar of their own share one. */
const MAX_BARS = 500;

interface Row {
  readonly executor: string;
  readonly tasks: Task[];
}

/** An executor with several cores gets a row for each task that it runs at once. */
function rowsOf(tasks: readonly Task[]): Row[] {
  const byExecutor = new Map<string, Row[]>();
  for (const task of tasks.toSorted((a, b) => a.start - b.start)) {
    const rows = byExecutor.get(task.executor) ?? [];
    byExecutor.set(task.executor, rows);
    const free = rows.find((row) => (row.tasks.at(-1)?.end ?? Infinity) <= task.start);
    if (free) free.tasks.push(task);
    else rows.push({ executor: task.executor, tasks: [task] });
  }
  return [...byExecutor.values()]
    .flat()
    .sort((a, b) => a.executor.localeCompare(b.executor, "en", { numeric: true }));
}

/** Groups the tasks that start and end within `grain` of the first of them. */
function barsOf(tasks: readonly Task[], grain: number): Task[][] {
  const bars: Task[][] = [];
  for (const task of tasks) {
    const bar = bars.at(-1);
    if (bar && task.start + lengthOf(task) - bar[0].start < grain) bar.push(task);
    else bars.push([task]);
  }
  return bars;
}

function describe(bar: readonly Task[]): string {
  const [task] = bar;
  if (bar.length > 1) return `${grouped(bar.length)} short tasks, from stage ${task.stage.id}`;
  const result = task.outcome === "succeeded" ? counted(RECORDS_READ.of(task), "record") : outcomeOf(task);
  return `Stage ${task.stage.id}, partition ${task.partition}: ${duration(lengthOf(task))}, ${result}`;
}

/** Round times from 0 up to `length`. */
function ticksOf(length: number): number[] {
  const power = 10 ** Math.floor(Math.log10(length / 8));
  const step = Math.max(1, power * ([1, 2, 5].find((n) => length / (n * power) <= 10) ?? 10));
  return Array.from({ length: Math.floor(length / step) + 1 }, (_, i) => i * step);
}

/** When each executor ran each task, within a span of time. */
export function timeline(tasks: readonly Task[], span: Span): Markup {
  const all = rowsOf(tasks);
  const rows = all.slice(0, MAX_ROWS);
  const length = Math.max(1, lengthOf(span));
  const x = (time: number): number => LEFT + WIDTH * Math.min(1, (time - span.start) / length);
  const grain = tasks.length > MAX_BARS ? (length * rows.length) / MAX_BARS : 0;
  const bottom = rows.length * ROW + 4;
  const rectangle = (bar: Task[], row: number): Markup => {
    const [first, last] = [bar[0], bar[bar.length - 1]];
    const state = bar.some(({ outcome }) => outcome === "failed") ? "failed" : outcomeOf(last);
    const width = Math.max(1, x(last.start + lengthOf(last)) - x(first.start) - 0.6);
    return html`<rect class="${colourOf(first.stage)} ${state}" x="${x(first.start)}" y="${row * ROW + 3}" width="${width}" height="${ROW - 5}"><title>${describe(bar)}</title></rect>`;
  };
  return html`<svg class="timeline" role="img" aria-label="Task timeline" viewBox="0 0 ${LEFT + WIDTH + 24} ${bottom + 18}">
    ${ticksOf(length).map(
      (tick) => html`<path class="grid" d="M${x(span.start + tick)} 0v${bottom}"/>
        <text x="${x(span.start + tick)}" y="${bottom + 13}" text-anchor="middle">${duration(tick)}</text>`,
    )}
    ${rows.map(
      (row, i) => html`<text y="${i * ROW + 16}">executor ${shortened(row.executor, 5)}</text>
        ${barsOf(row.tasks, grain).map((bar) => rectangle(bar, i))}`,
    )}
  </svg>
  ${all.length > rows.length && html`<p class="note">The first ${MAX_ROWS} of ${grouped(all.length)} rows.</p>`}`;
}
