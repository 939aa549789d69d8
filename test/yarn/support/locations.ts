import type { RDD, SparkContext } from "../../../packages/core/dist/index.js";
import { observe } from "../../../packages/core/test/support/context.js";

/** The preferred locations of each partition. */
export async function locationsOf(rdd: RDD<unknown>) {
  return Promise.all((await rdd.getPartitions()).map((partition) => rdd.preferredLocations(partition)));
}

/** Hosts that have an executor. YARN may give one host several, and another none. */
export async function executorHosts(sc: SparkContext) {
  const { ofType } = await observe(sc, () => sc.range(0, 6, 1, 6).count());
  return [...new Set(ofType("taskEnd").map(({ host }) => host))].sort();
}
