/**
 * The rule `broadcast-join`: the large side of a join is never shuffled.
 *
 * The small side is shuffled as always, and then measured. If it is small, its blocks become a resource, from which
 * each executor builds a table once, and the large side's own tasks look their keys up. If it is not, the join goes on
 * as written from that same map output, so nothing is computed twice.
 */
import { type Resource, resource } from "@rdd-ts/scheduler/internal";
import { encodeValue } from "../../codec/record-codec.js";
import { type Compute, kernel, mayHaveEffects } from "../../rdd/compute.js";
import { ShuffleDependency } from "../../rdd/dependency.js";
import { inputBytes } from "../../rdd/input-bytes.js";
import { type JoinedRDD, SMALL_SIDE_RATIO } from "../../rdd/joined-rdd.js";
import type { RDDNode } from "../../rdd/rdd-node.js";
import type { GatheredSide } from "../../runtime/kernels/broadcast-join.js";
import { pipelineOf } from "../pipeline.js";
import { type Measuring, overAllPartitions, showBytes } from "./measuring.js";

/** Encoded. So much is always worth broadcasting, and more never is: a table outgrows the processor's caches. */
const MIN_LIMIT = 64 * 2 ** 10;
const MAX_LIMIT = 16 * 2 ** 20;
/** Where measuring a side means fetching it. */
const MAX_FETCHED_INPUT = 256 * 2 ** 20;
/** Each use reads the large side again, which a shuffle would have kept. */
const MAX_USES = 3;

/** What the rest of a stage leaves for a join. */
export interface Room {
  /** Only in one fused loop does each record go all the way before the next begins, which its order relies on. */
  readonly steps: number;
  /** The memory that the tables of later joins take. */
  readonly heldBytes: number;
  /** The product of their numbers of partitions. */
  readonly partitions: number;
}

export const WHOLE_ROOM: Room = { steps: 20, heldBytes: 0, partitions: 1 };

interface MeasuredSide extends Omit<GatheredSide, "table"> {
  readonly table?: { readonly blocks: Resource; readonly pairs: number; readonly memoryBytes: number };
  uses: number;
}

const measured = new WeakMap<JoinedRDD, MeasuredSide>();

function sidesOf({ sides, shape }: JoinedRDD): {
  small: RDDNode;
  shuffle: ShuffleDependency<RDDNode>;
  large: RDDNode;
} {
  const [small, other] = shape.small === "left" ? sides : sides.toReversed();
  const shuffle = other.dependencies[0] as ShuffleDependency<RDDNode>;
  return { small, shuffle, large: shuffle.rdd.dependencies[0].rdd };
}

/** All that may run again when an RDD is read again. A cache is no barrier, since it may be evicted or unpersisted. */
function computesSinceShuffles(rdd: RDDNode): Compute[] {
  const computes: Compute[] = [];
  const lasts = new Set([rdd]);
  for (const last of lasts) {
    const pipeline = pipelineOf(last);
    for (const compute of pipeline.computes) computes.push(compute);
    for (const boundary of pipeline.boundaries)
      if (!(boundary instanceof ShuffleDependency)) lasts.add(boundary.resolved);
  }
  return computes;
}

/** Why a join cannot be broadcast whatever follows it and whatever its sizes, as the end of a sentence. */
export function whyNotBroadcast(join: JoinedRDD): string | undefined {
  const { kind, bySize, small } = join.shape;
  if (!bySize) return "a side is partitioned by key already";
  if (kind === "full") return "it keeps the unmatched pairs of both sides";
  const { bounds, custom, byInnerKey } = join.partitioner.args;
  if (bounds || custom || byInnerKey) return "its partitioner is not a hash of the key";
  if (!small) {
    const side = { inner: "neither side's input is", right: "the left side's input is not" }[kind as string];
    return `${side ?? "the right side's input is not"} ${SMALL_SIDE_RATIO} times smaller than the other's`;
  }
  const { large } = sidesOf(join);
  if (large.numPartitions === 0 || join.numPartitions === 0) return "it has no partitions";
  // A later job would find their results in the shuffle, and must not be seen to call them again.
  const impure = computesSinceShuffles(large).find(mayHaveEffects);
  return impure && `${impure.origin.label}, on its large side, may have state or effects`;
}

async function measure(join: JoinedRDD, measuring: Measuring): Promise<MeasuredSide> {
  const { small, large } = sidesOf(join);
  // Each executor builds the whole table, but reads only its share of the large side.
  const executors = Math.min(await measuring.parallelism(), large.numPartitions);
  const maxBytes = Math.min(
    MAX_LIMIT,
    Math.max(MIN_LIMIT, inputBytes(large) / (SMALL_SIDE_RATIO * executors)),
  );
  const gatherer = overAllPartitions([small], kernel(join.compute.origin, "gatherSide", { maxBytes }));
  const [{ table, ...side }] = await measuring.gather<GatheredSide>(gatherer);
  return { ...side, uses: 0, table: table && { ...table, blocks: resource(encodeValue(table.blocks)) } };
}

export interface Broadcast {
  readonly large: RDDNode;
  /** Joins a partition of that. */
  readonly probe: Compute;
  /** What is left for the joins of the large side. */
  readonly room: Room;
  readonly text: string;
}

/** Measures the small side of a join whose placement cannot be seen. Gives how to broadcast it, or why not. */
export async function planBroadcast(
  join: JoinedRDD,
  room: Room,
  measuring: Measuring,
): Promise<Broadcast | string> {
  const obstacle = whyNotBroadcast(join);
  const { kind, small } = join.shape;
  if (obstacle || !small) return obstacle as string;
  const { large, shuffle, small: shuffled } = sidesOf(join);
  if (shuffle.planned) return "an earlier job has shuffled its large side";
  const { numPartitions } = join;
  const partitions = room.partitions * numPartitions;
  if (pipelineOf(large).computes.length >= room.steps || !Number.isSafeInteger(partitions))
    return "its stage would have too many operators";
  if (!measuring.hasLazyInputs && inputBytes(shuffled) > MAX_FETCHED_INPUT)
    return `the input of its ${small} side is ${showBytes(inputBytes(shuffled))}`;
  const side = measured.get(join) ?? (await measure(join, measuring));
  measured.set(join, side);
  const { table, bytes } = side;
  const heldBytes = room.heldBytes + (table?.memoryBytes ?? 0);
  if (!table || heldBytes > side.room)
    return `its ${small} side measures ${showBytes(bytes)}, too much for a table`;
  if (++side.uses > MAX_USES) return "many jobs use it, and can share one shuffle";
  const { blocks, pairs, memoryBytes } = table;
  const args = { kind, small, numPartitions, memoryBytes, resource: blocks.id };
  return {
    large,
    probe: { ...kernel(join.compute.origin, "probe", args), pages: [blocks] },
    room: { steps: room.steps - 1, heldBytes, partitions },
    text: `Broadcasts the ${small} side, ${pairs} pairs in ${showBytes(bytes)}, and does not shuffle the other.`,
  };
}
