import { preferredLocations } from "../../planner/preferred-locations.js";
import type { RDDNode } from "../../rdd/rdd-node.js";
import { checkArgument } from "../arguments.js";

export function locationsOf(rdd: RDDNode, partition: { readonly index: number } | number): string[] {
  const index = typeof partition === "number" ? partition : partition?.index;
  checkArgument(
    Number.isInteger(index) && index >= 0 && index < rdd.numPartitions,
    "preferredLocations",
    "partition",
    `one of getPartitions(), or its index, which is below ${rdd.numPartitions}`,
    partition,
  );
  return [...preferredLocations(rdd, index)];
}
