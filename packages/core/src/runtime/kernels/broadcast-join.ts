// The kernels of a join whose small side is broadcast. See planner/joins/broadcast-join.ts.

import type { InternalTask } from "@rdd-ts/scheduler/internal/executor";
import { codec, decodeValue } from "../../codec/record-codec.js";
import type { Flow, Pieces } from "../flow/flow.js";
import type { ShuffleFlow } from "../flow/shuffle-flow.js";
import { BroadcastTable, type SideBlocks } from "../joining/broadcast-table.js";
import { joinCursors } from "../joining/join-order.js";
import { type ProbeSpec, probeStep } from "../joining/probe.js";
import { ALWAYS_HELD_BYTES } from "../joining/sides.js";
import type { Scope } from "../kernel.js";
import { pairSize } from "../spilling/blocks.js";
import { ENTRY_BYTES } from "../spilling/key-table.js";
import { MemoryConsumer } from "../spilling/memory-consumer.js";
import { observerOf } from "../watching/task-observer.js";
import { WatchedTable } from "../watching/watched-table.js";

export interface GatheredSide {
  /** Encoded. */
  readonly bytes: number;
  /** The memory that a stage's tables may take in all. */
  readonly room: number;
  /** Unset if it is too large. */
  readonly table?: { readonly blocks: SideBlocks; readonly pairs: number; readonly memoryBytes: number };
}

/** The tables' share of what one operator may hold. They cannot spill. */
const TABLES_SHARE = 0.5;

function gathered(inputs: readonly ShuffleFlow[], room: number): GatheredSide["table"] {
  // A block may be a view of a buffer that the next read fills again.
  const blocks = inputs.map((input) => Array.from(input.blocks, (block) => new Uint8Array(block)));
  let pairs = 0;
  let memoryBytes = 0;
  for (const block of blocks.flat()) {
    const { keys, values } = codec.decodePairs(block);
    pairs += keys.length;
    for (let i = 0; i < keys.length; i++) memoryBytes += pairSize(keys[i], values[i]) + ENTRY_BYTES;
    if (memoryBytes > room) return undefined;
  }
  return { blocks, pairs, memoryBytes };
}

/** Measures all the partitions of a shuffle, and reads them only if they are small. */
export function* gatherSide({ maxBytes }: { maxBytes: number }, { inputs, task }: Scope): Pieces {
  const sizes = inputs.map((input) => input.bytes ?? Number.POSITIVE_INFINITY);
  const bytes = sizes.reduce((a, b) => a + b, 0);
  const room = task.reserve().limit * TABLES_SHARE;
  const isSmall = bytes <= maxBytes && sizes.every((size) => size <= ALWAYS_HELD_BYTES);
  const table = isSmall ? gathered(inputs as ShuffleFlow[], room) : undefined;
  yield [{ bytes, room, table } satisfies GatheredSide];
}

/** By resource. A task counts the table that it uses; one that no task uses is garbage, and so needs no count. */
const tables = new Map<number, WeakRef<BroadcastTable>>();

function tableOf(resource: number, { fetch }: InternalTask): BroadcastTable {
  const kept = tables.get(resource)?.deref();
  if (kept) return kept;
  for (const [id, table] of tables) if (!table.deref()) tables.delete(id);
  const table = new BroadcastTable(decodeValue<SideBlocks>(fetch(resource)));
  tables.set(resource, new WeakRef(table));
  return table;
}

export function probe(
  args: Omit<ProbeSpec, "operator"> & { memoryBytes: number; isTrial?: boolean },
  { input, task, operator, applied }: Scope,
): Flow {
  // The driver has made sure that it fits. If it is refused all the same, other operators will be too, and spill.
  new MemoryConsumer(task).add(args.memoryBytes);
  const table = tableOf(args.resource, task as InternalTask);
  const earlier = joinCursors.get(task) ?? { partition: 0, numPartitions: 1 };
  const cursor = { partition: 0, numPartitions: earlier.numPartitions * args.numPartitions };
  joinCursors.set(task, cursor);
  if (!args.isTrial) applied("broadcast-join", 1);
  const spec = { ...args, operator };
  const observer = args.isTrial ? undefined : observerOf(task);
  const finder = observer ? new WatchedTable(table, spec, observer) : table;
  return input.through(probeStep(spec, table, cursor, earlier, finder));
}
