import { NarrowDependency } from "../rdd/dependency.js";
import { isUserRDD, type Locations, type RDDNode } from "../rdd/rdd-node.js";

type Part = readonly [rdd: RDDNode, partition: number];

/**
 * The hosts of the files that a partition reads through narrow dependencies, as Spark's scheduler finds them. It does
 * not look at or behind an RDD for which `stopsAt` holds. Nothing here recurses, so a lineage may be of any depth.
 */
export function preferredLocations(
  root: RDDNode,
  partition: number,
  stopsAt?: (rdd: RDDNode) => unknown,
): Locations {
  const known = new Map<RDDNode, Map<number, Locations>>();
  const lookUp = ([rdd, index]: Part): Locations | undefined =>
    stopsAt?.(rdd) ? [] : known.get(rdd)?.get(index);
  const stack: Part[] = [[root, partition]];
  for (let part = stack.at(-1); part; part = stack.at(-1)) {
    if (lookUp(part)) {
      stack.pop();
      continue;
    }
    const [given, index] = part;
    const rdd = isUserRDD(given) ? given.resolved : given;
    const parents = parentsOf(rdd, index);
    const unknown = parents.filter((parent) => !lookUp(parent));
    for (const parent of unknown) stack.push(parent);
    if (unknown.length > 0) continue;
    const ofParents = parents.map(lookUp) as Locations[];
    const locations =
      rdd.preferredLocations?.(index, ofParents) ?? ofParents.find(({ length }) => length > 0);
    known.set(given, (known.get(given) ?? new Map()).set(index, locations ?? []));
  }
  return lookUp([root, partition]) as Locations;
}

function parentsOf(rdd: RDDNode, partition: number): Part[] {
  const dependencies = rdd.dependencyOf ? [rdd.dependencies[rdd.dependencyOf(partition)]] : rdd.dependencies;
  return dependencies.flatMap((dependency) =>
    dependency instanceof NarrowDependency
      ? dependency.getParents(partition).map((parent): Part => [dependency.rdd, parent])
      : [],
  );
}
