// Hadoop's two rules for the hosts near which a split is best read.
import type { BlockLocation } from "../fs/block-location.js";
import { checkInteger } from "../validate.js";

/** Where the bytes of a split are. */
export interface SplitHosts {
  /** The best first. */
  hosts: string[];
  /** Those of `hosts` that hold the bytes in memory. */
  cachedHosts: string[];
}

/** A rack or a host, and how much of a split it holds. */
interface Holder {
  bytes: number;
  /** The block counted last. A rack may have two replicas of it. */
  counted?: BlockLocation;
  readonly members: Map<string, Holder>;
}

const DEFAULT_RACK = "/default-rack";

/**
 * The hosts that Hadoop's old API gives a split. Within one block they are that block's. Across blocks, racks are ranked
 * by the bytes they hold, then the hosts of each rack, and as many are taken as the last block has replicas. Those
 * are named as in the topology paths, without a port, and none counts as cached.
 *
 * Hadoop leaves ties to chance. Here the one that the blocks name first wins.
 * @param blocks A file's blocks, in order.
 * @throws RangeError if they do not hold the split.
 */
export function getOldApiSplitHosts(
  blocks: readonly BlockLocation[],
  start: number,
  length: number,
): SplitHosts {
  checkInteger("length", length ?? null, 0);
  const end = start + length;
  const first = blockIndex(blocks, start);
  if (end <= endOf(blocks[first])) return hostsOf(blocks[first]);
  const last = blockIndex(blocks, end - 1);

  const cluster: Holder = { bytes: 0, members: new Map() };
  let reached = blocks[first].offset;
  for (const block of blocks.slice(first, last + 1)) {
    if (block.offset !== reached) throw noBlockAt(reached);
    reached = endOf(block);
    const bytes = overlap(block, start, end);
    for (const path of topologyOf(block)) {
      const slash = path.lastIndexOf("/");
      const rack = credit(cluster, path.slice(0, Math.max(0, slash)), block, bytes);
      credit(rack, path.slice(slash + 1), block, bytes);
    }
  }
  const hosts = ranked(cluster)
    .flatMap(([, rack]) => ranked(rack))
    .slice(0, topologyOf(blocks[last]).length)
    .map(([name]) => name.split(":")[0]);
  return { hosts, cachedHosts: [] };
}

/**
 * The hosts that Hadoop's new API gives a split: those of the block in which it starts.
 * @param blocks A file's blocks, in order.
 * @throws RangeError if none holds `start`.
 */
export function getNewApiSplitHosts(blocks: readonly BlockLocation[], start: number): SplitHosts {
  return hostsOf(blocks[blockIndex(blocks, start)]);
}

/** The block that holds most of a split, or the first of several that do. */
export function mainBlock(blocks: readonly BlockLocation[], start: number, length: number): BlockLocation {
  const end = start + length;
  return blocks
    .slice(blockIndex(blocks, start), blockIndex(blocks, end - 1) + 1)
    .reduce((best, block) => (overlap(block, start, end) > overlap(best, start, end) ? block : best));
}

function hostsOf({ hosts, cachedHosts = [] }: BlockLocation): SplitHosts {
  return { hosts: [...hosts], cachedHosts: hosts.filter((host) => cachedHosts.includes(host)) };
}

function topologyOf({ hosts, topologyPaths = [] }: BlockLocation): readonly string[] {
  return topologyPaths.length > 0 ? topologyPaths : hosts.map((host) => `${DEFAULT_RACK}/${host}`);
}

function credit({ members }: Holder, name: string, block: BlockLocation, bytes: number): Holder {
  const member: Holder = members.get(name) ?? { bytes: 0, members: new Map() };
  members.set(name, member);
  if (member.counted !== block) member.bytes += bytes;
  member.counted = block;
  return member;
}

function ranked({ members }: Holder): [name: string, member: Holder][] {
  return [...members].sort(([, a], [, b]) => b.bytes - a.bytes);
}

function endOf({ offset, length }: BlockLocation): number {
  return offset + length;
}

function overlap(block: BlockLocation, start: number, end: number): number {
  return Math.min(end, endOf(block)) - Math.max(start, block.offset);
}

/** By bisection, since a large file has as many splits as blocks. */
function blockIndex(blocks: readonly BlockLocation[], position: number): number {
  checkInteger("start", position ?? null, 0);
  let [low, high] = [0, blocks.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (endOf(blocks[middle]) <= position) low = middle + 1;
    else high = middle;
  }
  if (blocks[low]?.offset <= position) return low;
  throw noBlockAt(position);
}

function noBlockAt(position: number): RangeError {
  return new RangeError(`no block holds byte ${position}; give all the blocks of the file, in order`);
}
