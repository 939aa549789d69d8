import { Graph, layout } from "@dagrejs/dagre";
import { abridged, counted, grouped } from "../../format.js";
import type { Stage } from "../../jobs/history.js";
import { duration, lengthOf } from "../../jobs/time.js";
import { html, type Markup } from "../html.js";
import { anchorOf, type Entry, titleOf } from "../names.js";
import type { Selection } from "../selection.js";
import { colourOf, outcomeOf } from "./labels.js";

const WIDTH = 236;
const LINE = 18;
const PADDING = 16;

type Point = { x: number; y: number };

function heightOf(stage: Stage): number {
  return PADDING + LINE * (titleOf(stage).length + 2);
}

/** The browser shortens the name to fit, whatever its script, and leaves the line number whole. */
function labelLine(label: string): Markup {
  const [, name, line] = /^(.*?)(:\d+(?: \(\w+\))?)?$/s.exec(abridged(label, 100)) as string[];
  return html`<code><span>${name}</span>${line}</code>`;
}

function node(stage: Stage, { x, y }: Point, anchor: string | false, isOver: boolean): Markup {
  const outcome = outcomeOf(stage, isOver);
  const height = heightOf(stage);
  const state = outcome === "succeeded" ? duration(lengthOf(stage)) : outcome;
  return html`<a class="node ${colourOf(stage)} ${outcome}" ${anchor && html`href="#${anchor}" `}style="left:${x - WIDTH / 2}px;top:${y - height / 2}px;width:${WIDTH}px;height:${height}px">
    <b>Stage ${stage.id}</b>${titleOf(stage).map(labelLine)}<small>${counted(stage.numPartitions, "partition")} · ${state}</small></a>`;
}

function arrow(points: readonly Point[]): Markup {
  const line = points.map(({ x, y }) => html`${x},${y} `);
  return html`<polyline class="edge" points="${line}" marker-end="url(#arrow)"/>`;
}

/** A job's last stages from left to right, with an arrow for each shuffle between them. */
export function stageGraph(entry: Entry, limit: number, { shown }: Selection, isOver: boolean): Markup {
  const all = [...entry.job.stages.values()];
  const stages = all.slice(-limit);
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 14, ranksep: 40, marginx: 3, marginy: 3 });
  for (const stage of stages) graph.setNode(String(stage.id), { width: WIDTH, height: heightOf(stage) });
  for (const { id, parentIds } of stages) {
    for (const parent of parentIds)
      if (graph.hasNode(String(parent))) graph.setEdge(String(parent), String(id), {});
  }
  layout(graph);
  const { width, height } = graph.graph();
  return html`<h4>Stages</h4><div class="scroll graph" tabindex="0" role="group" aria-label="Stages of job ${entry.number}">
    <svg aria-hidden="true" width="${width}" height="${height}">${graph.edges().map((edge: object) => arrow(graph.edge(edge).points))}</svg>
    ${stages.map((stage) => node(stage, graph.node(String(stage.id)), shown.has(stage) && anchorOf(entry, stage), isOver))}
  </div>${stages.length < all.length && html`<p class="note">The last ${stages.length} of ${grouped(all.length)} stages.</p>`}`;
}

export const ARROW_HEAD = html`<svg width="0" height="0" aria-hidden="true" class="defs">
  <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0 8 4 0 8z"/></marker>
</svg>`;
