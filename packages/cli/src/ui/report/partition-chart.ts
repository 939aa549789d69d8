import type { Task } from "../jobs/history.js";
import { largest, median, sum } from "../statistics.js";
import { html, type Markup } from "./html.js";
import type { Measure } from "./task-metrics.js";
import { outlierOf } from "./warnings.js";

const WIDTH = 192;
const HEIGHT = 44;
const MAX_BARS = 48;

/** A bar per partition. Where there are too many, neighbours share the bar of the largest, so that none hides. */
export function partitionChart(results: readonly Task[], measure: Measure): Markup {
  const values = results.map(measure.of);
  const max = largest(values);
  const outlier = outlierOf(results, measure);
  const each = Math.ceil(results.length / MAX_BARS);
  const count = Math.ceil(results.length / each);
  const step = Math.min(32, WIDTH / count);
  const bars = Array.from({ length: count }, (_, i) => {
    const group = results.slice(i * each, (i + 1) * each);
    const top = group.reduce((a, b) => (measure.of(b) > measure.of(a) ? b : a));
    const value = measure.of(top);
    const height = value > 0 ? Math.max(1, (HEIGHT * value) / max) : 0;
    const label = `Partition ${top.partition}: ${measure.show(value)}${each > 1 ? ` (largest of ${group.length})` : ""}`;
    return html`<rect ${top === outlier && html`class="outlier" `}x="${i * step}" y="${HEIGHT - height}" width="${step * 0.82}" height="${height}"><title>${label}</title></rect>`;
  });
  return html`<figure>
    <figcaption>${measure.title} <b>${measure.show(sum(values))}</b></figcaption>
    <svg role="img" aria-label="${measure.title} by partition" viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none">${bars}</svg>
    <small>median ${measure.show(median(values))} · max ${measure.show(max)}</small>
  </figure>`;
}
