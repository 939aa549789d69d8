/** A stage's partitions: a chart for each measure, and a table with the figures of every bar. */
import { counted, grouped } from "../../format.js";
import type { Stage, Task } from "../../jobs/history.js";
import { duration } from "../../jobs/time.js";
import { groupsOf, largest, median, topOf } from "../../statistics.js";
import { outlierOf } from "../findings/outliers.js";
import { code, html, type Markup } from "../html.js";
import {
  attemptsOf,
  BYTES_READ,
  BYTES_SPILLED,
  BYTES_WRITTEN,
  failuresIn,
  hasSucceeded,
  type Measure,
  RECORDS_READ,
  RECORDS_WRITTEN,
  START_UP,
  total,
  WORK,
} from "../task-metrics.js";
import { outcomeOf } from "./labels.js";

const MEASURES = [WORK, RECORDS_READ, BYTES_READ, RECORDS_WRITTEN, BYTES_WRITTEN, BYTES_SPILLED];
const MAX_BARS = 32;
const MIN_BARS = 8;
/** As many as fit under a chart, in digits. */
const AXIS_DIGITS = 14;
const MAX_EARLIER_FAILURES = 12;

interface Bar {
  readonly partition: number;
  /** Unset if it has not begun. */
  readonly task?: Task;
}

/** A bar for each partition. Where there are too many, neighbours share that of the one which stands out most. */
function barsOf(stage: Stage, attempts: readonly Task[], measures: readonly Measure[], limit: number): Bar[] {
  const each = Math.ceil(stage.numPartitions / limit);
  const scales = measures.map((measure) => ({
    of: measure.of,
    mean: total(attempts, measure) / attempts.length,
  }));
  const rank = (task: Task): number =>
    largest(scales.map(({ of, mean }) => of(task) / mean)) + (hasSucceeded(task) ? 0 : 1e9);
  const slotOf = ({ partition }: Task): number => Math.floor(partition / each);
  const tops = new Map(groupsOf(attempts, slotOf).map((group) => [slotOf(group[0]), topOf(group, rank)]));
  return Array.from({ length: Math.ceil(stage.numPartitions / each) }, (_, slot) => {
    const task = tops.get(slot);
    return { partition: task?.partition ?? slot * each, task };
  });
}

function axis(bars: readonly Bar[]): Markup {
  const digits = String(bars[bars.length - 1].partition).length;
  const every = Math.ceil((bars.length * digits) / AXIS_DIGITS);
  const labelled = bars.filter((_, i) => i % every === 0 && i + every <= bars.length);
  const width = (100 * every) / bars.length;
  return html`<div class="axis ${every > 1 && "sparse"}" style="--w:${width}%">${labelled.map(({ partition }) => html`<i>${partition}</i>`)}</div>`;
}

function chart(measure: Measure, attempts: readonly Task[], bars: readonly Bar[], isOver: boolean): Markup {
  const top = topOf(attempts, measure.of) as Task;
  const outlier = outlierOf(attempts, measure)?.task;
  const bar = ({ task }: Bar): Markup => {
    if (!task) return html`<i></i>`;
    const state = hasSucceeded(task) ? task === outlier && "outlier" : outcomeOf(task, isOver);
    const height = Math.ceil((100 * measure.of(task)) / measure.of(top));
    return html`<i ${state && html`class="${state}" `}style="height:${height}%"></i>`;
  };
  return html`<figure><figcaption>${measure.title} <b>${measure.show(total(attempts, measure))}</b></figcaption>
    <div role="img" aria-label="${measure.title} by partition" style="max-width:${bars.length * 48}px"><div class="bars">${bars.map(bar)}</div>${axis(bars)}</div>
    <small>median ${measure.show(median(attempts.map(measure.of)))}<br>max ${measure.show(measure.of(top))} in partition ${top.partition}</small></figure>`;
}

/** Only a task that succeeds gives all its counts. */
function figure(task: Task, { of, show }: Measure): string {
  return hasSucceeded(task) || of(task) > 0 ? show(of(task)) : "–";
}

function table(stage: Stage, tasks: readonly Task[], measures: readonly Measure[], isOver: boolean): Markup {
  const hasFiles = tasks.some(({ files }) => files);
  const titles = [
    "Partition",
    "State",
    "Executor",
    "Began at",
    ...measures.map(({ title }) => title),
    ...(hasFiles ? ["Largest file"] : []),
  ];
  // End tags that HTML lets out are let out, since these rows are most of a large page.
  const row = (task: Task): Markup => {
    const outcome = outcomeOf(task, isOver);
    const cells = [
      task.executor,
      duration(Math.max(0, task.start - stage.start)),
      ...measures.map((measure) => figure(task, measure)),
    ];
    return html`<tr><th>${task.partition}<td${!hasSucceeded(task) && html` class="${outcome}"`}>${outcome}${cells.map((cell) => html`<td>${cell}`)}${hasFiles && html`<td>${task.files && code(task.files.largest)}`}`;
  };
  return html`<div class="scroll" tabindex="0" role="group" aria-label="Partitions of stage ${stage.id}">
    <table><thead><tr>${titles.map((title) => html`<th>${title}`)}<tbody>${tasks.map(row)}</table></div>`;
}

export function partitions(stage: Stage, anchor: string, isOver: boolean, room: number): Markup {
  const attempts = attemptsOf(stage);
  const hasAny = (measure: Measure): boolean => attempts.some((task) => measure.of(task) > 0);
  const measures = MEASURES.filter(hasAny);
  const bars = barsOf(stage, attempts, measures, Math.max(MIN_BARS, Math.floor(room * MAX_BARS)));
  const tops = measures.flatMap((measure) => topOf(attempts, measure.of) ?? []);
  const listed = new Set([
    ...bars.flatMap(({ task }) => task ?? []),
    ...tops,
    ...failuresIn(stage.tasks).slice(-MAX_EARLIER_FAILURES),
  ]);
  const rows = [...listed].sort((a, b) => a.partition - b.partition || a.start - b.start);
  const count = new Set(rows.map(({ partition }) => partition)).size;
  const summary =
    count < attempts.length
      ? `Figures of the ${count} most notable of ${grouped(attempts.length)} partitions`
      : `Figures of ${counted(count, "partition")}`;
  return html`<div class="charts">${measures.map((measure) => chart(measure, attempts, bars, isOver))}</div>
    <details id="${anchor}-figures"><summary>${summary}</summary>${table(stage, rows, [...[START_UP].filter(hasAny), ...measures], isOver)}</details>`;
}
