/** When each executor ran each task. It is HTML placed in percentages, so its text keeps its size at any width. */
import { abridged, grouped } from "../../format.js";
import type { Span, Task } from "../../jobs/history.js";
import { duration, lengthOf } from "../../jobs/time.js";
import { groupsOf } from "../../statistics.js";
import { html, type Markup } from "../html.js";
import { hasSucceeded, START_UP } from "../task-metrics.js";
import { colourOf, outcomeOf } from "./labels.js";

const MAX_ROWS = 64;
const MAX_TICKS = 4;
/** In percent of the timeline, for each digit of a partition's number, on the narrowest screen. */
const DIGIT_WIDTH = 3.2;

/** An executor with several cores gets a row for each task that it runs at once. */
function rowsOf(tasks: readonly Task[]): Task[][] {
  const inOrder = tasks.toSorted((a, b) => a.start - b.start);
  return groupsOf(inOrder, ({ executor }) => executor)
    .flatMap((ofExecutor) => {
      const rows: Task[][] = [];
      for (const task of ofExecutor) {
        const free = rows.find((row) => (row.at(-1)?.end ?? Infinity) <= task.start);
        if (free) free.push(task);
        else rows.push([task]);
      }
      return rows;
    })
    .sort(([a], [b]) => Number(a.executor) - Number(b.executor) || 0);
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

/** Round times from 0 to near `length`. */
function ticksOf(length: number): number[] {
  const power = 10 ** Math.floor(Math.log10(length / MAX_TICKS));
  const step = Math.max(1, power * ([1, 2, 5].find((n) => length / (n * power) <= MAX_TICKS) ?? 10));
  return Array.from({ length: Math.floor((0.85 * length) / step) + 1 }, (_, i) => i * step);
}

/** Tasks too short for a bar of their own share one, so that there are about `maxBars`. */
export function timeline(tasks: readonly Task[], span: Span, maxBars: number, isOver: boolean): Markup {
  const all = rowsOf(tasks);
  const rows = all.slice(0, Math.min(MAX_ROWS, maxBars));
  const length = Math.max(1, lengthOf(span));
  const x = (time: number): number => 100 * Math.max(0, Math.min(1, (time - span.start) / length));
  const grain = tasks.length > maxBars ? (length * rows.length) / maxBars : 0;
  const box = (start: number, end: number): string =>
    `left:${x(start).toFixed(1)}%;width:${(x(end) - x(start)).toFixed(1)}%`;
  const bar = (group: Task[]): Markup => {
    const [first, last] = [group[0], group[group.length - 1]];
    const troubled = group.find((task) => !hasSucceeded(task));
    const [ready, end] = [first.start + START_UP.of(first), last.start + lengthOf(last)];
    const hasStartUp = x(ready) - x(first.start) >= 0.5;
    const start = hasStartUp ? ready : first.start;
    const number = String(first.partition);
    const hasRoom = group.length === 1 && x(end) - x(start) >= DIGIT_WIDTH * (number.length + 0.5);
    return html`${hasStartUp && html`<i class="starting" style="${box(first.start, ready)}"></i>`}<i class="${colourOf(first.stage)}${troubled && ` ${outcomeOf(troubled, isOver)}`}" style="${box(start, end)}">${hasRoom && number}</i>`;
  };
  return html`<div class="timeline" role="img" aria-label="Task timeline">
    ${rows.map((row) => html`<small>executor ${abridged(row[0].executor, 8)}</small><div>${barsOf(row, grain).map(bar)}</div>`)}
    <small></small><div class="ticks">${ticksOf(length).map((tick) => html`<small style="left:${x(span.start + tick)}%">${duration(tick)}</small>`)}</div>
  </div>
  <p class="note legend"><span>Numbers are partitions, and colours stages.</span> <span><i class="starting"></i> start-up</span>
    <span><i class="unfinished"></i> not finished</span> <span><i class="failed"></i> failed</span>
    ${all.length > rows.length && `The first ${rows.length} of ${grouped(all.length)} rows.`}</p>`;
}
