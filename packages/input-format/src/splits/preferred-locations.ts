// What Spark makes of the hosts of splits: the places where it would rather run a partition's task.
import type { FileSplit, LocatedSource } from "./get-splits.js";
import { mainBlock } from "./split-hosts.js";

const CACHED = "hdfs_cache_";
const HOSTS_OF_A_PACK = 3;

/** A file system without hosts names this one, which would be another machine on each worker. */
function isReal(host: string): boolean {
  return host !== "localhost";
}

/** For a partition that is one of Hadoop's splits, as in `HadoopRDD`. */
export function splitLocations(split: {
  hosts?: readonly string[];
  cachedHosts?: readonly string[];
}): string[] {
  const { hosts = [], cachedHosts = [] } = split;
  return hosts.filter(isReal).map((host) => (cachedHosts.includes(host) ? CACHED + host : host));
}

/**
 * For partitions of several splits, as in Spark SQL's `FilePartition`: each split counts in full for the hosts of its
 * main block, and the three with the most bytes are taken. Of equals, the one met first wins.
 */
export function packLocations(
  partitions: readonly (readonly FileSplit[])[],
  files: readonly LocatedSource[],
): string[][] {
  const blocksOf = new Map(files.map(({ path, blockLocations }) => [path, blockLocations]));
  return partitions.map((splits) => {
    const bytes = new Map<string, number>();
    for (const { path, start, length } of splits) {
      const blocks = blocksOf.get(path);
      if (!blocks || length === 0) continue;
      for (const host of mainBlock(blocks, start, length).hosts.filter(isReal))
        bytes.set(host, (bytes.get(host) ?? 0) + length);
    }
    return [...bytes]
      .sort(([, a], [, b]) => b - a)
      .slice(0, HOSTS_OF_A_PACK)
      .map(([host]) => host);
  });
}
