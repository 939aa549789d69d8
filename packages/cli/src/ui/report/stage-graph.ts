import { Graph, layout } from "@dagrejs/dagre";
import { counted, shortened } from "../format.js";
import type { Stage } from "../jobs/history.js";
import { duration, lengthOf } from "../jobs/time.js";
import { html, type Markup } from "./html.js";
import { colourOf, outcomeOf } from "./status.js";

const MIN_WIDTH = 216;
const HEIGHT = 66;
const MAX_NAME_LENGTH = 64;
/** Of the monospaced font that names are set in. */
const CHAR_WIDTH = 6.7;

type Point = { x: number; y: number };

function widthOf({ name }: Stage): number {
  return Math.max(MIN_WIDTH, 24 + CHAR_WIDTH * Math.min(name.length, MAX_NAME_LENGTH));
}

function node(stage: Stage, { x, y }: Point): Markup {
  const width = widthOf(stage);
  const state = stage.outcome === "succeeded" ? duration(lengthOf(stage)) : outcomeOf(stage);
  return html`<g class="node ${colourOf(stage)} ${outcomeOf(stage)}" transform="translate(${x - width / 2} ${y - HEIGHT / 2})">
    <title>${stage.name}</title>
    <rect width="${width}" height="${HEIGHT}" rx="7"/>
    <text x="12" y="21" class="strong">Stage ${stage.id}</text>
    <text x="12" y="38" class="code">${shortened(stage.name, MAX_NAME_LENGTH)}</text>
    <text x="12" y="55">${counted(stage.numPartitions, "partition")} · ${state}</text>
  </g>`;
}

function arrow(points: readonly Point[]): Markup {
  const line = points.map(({ x, y }) => html`${x},${y} `);
  return html`<polyline class="edge" points="${line}" marker-end="url(#arrow)"/>`;
}

/** Stages from left to right, with an arrow for each shuffle between them. */
export function stageGraph(stages: readonly Stage[]): Markup {
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 14, ranksep: 40, marginx: 2, marginy: 2 });
  for (const stage of stages) graph.setNode(String(stage.id), { width: widthOf(stage), height: HEIGHT });
  for (const { id, parentIds } of stages) {
    for (const parent of parentIds)
      if (graph.hasNode(String(parent))) graph.setEdge(String(parent), String(id), {});
  }
  layout(graph);
  const { width, height } = graph.graph();
  return html`<div class="scroll"><svg class="graph" role="img" aria-label="Stage graph" width="${width}" height="${height}">
    ${graph.edges().map((edge: object) => arrow(graph.edge(edge).points))}
    ${stages.map((stage) => node(stage, graph.node(String(stage.id))))}
  </svg></div>`;
}

export const ARROW_HEAD = html`<svg width="0" height="0" aria-hidden="true" class="defs">
  <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0 8 4 0 8z"/></marker>
</svg>`;
