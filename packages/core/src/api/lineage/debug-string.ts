import { type Layout, Lineage, layoutOf, Shuffle } from "./lazy-rdd.js";

const MAX_INDENT = 30;

/** The RDDs that a layout reads, and whether each is behind a shuffle. */
function parentsOf(layout: Layout, shuffled = false): [Lineage, boolean][] {
  return layout.sources.flatMap((source): [Lineage, boolean][] => {
    if (source instanceof Lineage) return [[source, shuffled]];
    return source instanceof Shuffle ? parentsOf(source.map, true) : parentsOf(source, shuffled);
  });
}

/** A resolved lineage, an RDD a line. As in Spark, each shuffle indents, and a stage opens with its partition count. */
export function debugString(root: Lineage): string {
  const lines: string[] = [];
  const shown = new Set<Lineage>();
  const stack: [node: Lineage, depth: number, opensStage: boolean][] = [[root, 0, true]];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [node, depth, opensStage] = next;
    const layout = layoutOf(node);
    const indent = "   ".repeat(Math.min(depth, MAX_INDENT));
    const lead = opensStage
      ? `${depth > 0 ? `${indent.slice(2)}+-` : ""}(${layout.numPartitions})`
      : `${indent} | `;
    const notes = [node.storage, node.checkpointFolder && "checkpointed", shown.has(node) && "shown above"];
    const tags = notes.flatMap((note) => (note ? ` [${note}]` : [])).join("");
    lines.push(`${lead} ${node.name ? `${node.name}: ` : ""}RDD[${node.id}] ${node.origin.label}${tags}`);
    if (shown.has(node)) continue;
    shown.add(node);
    for (const [parent, shuffled] of parentsOf(layout).reverse())
      stack.push([parent, depth + Number(shuffled), shuffled]);
  }
  return lines.join("\n");
}
