import type { Computation, InputLocation, OutputLocation } from "../executor/protocol/messages.js";
import type { ComputeDataset, Resource, ShuffleDataset } from "../plan/dataset.js";
import type { Catalog, Stored } from "./catalog.js";

type Piece = readonly [dataset: ComputeDataset, partition: number];

/** What it takes to compute some partitions of a dataset, given what is stored now. */
export interface Requirements {
  /** Persisted partitions that are not stored and must be computed first, parents before children. */
  readonly uncached: Piece[];
  readonly cached: Stored[];
  readonly shuffles: Set<ShuffleDataset>;
}

export function requirementsOf(
  catalog: Catalog,
  dataset: ComputeDataset,
  partitions: Iterable<number>,
): Requirements {
  const found: Requirements = { uncached: [], cached: [], shuffles: new Set() };
  const seen = new Set<string>();
  const queue = Array.from(partitions, (partition): Piece => [dataset, partition]);
  for (const [child, childPartition] of queue) {
    for (const [index, partition] of child.partitions[childPartition].inputs) {
      const parent = child.parents[index];
      if (parent.kind === "shuffle") {
        found.shuffles.add(parent);
        continue;
      }
      const key = `${parent.id}/${partition}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const stored = catalog.find(parent.id, partition);
      if (stored) {
        found.cached.push(stored);
      } else {
        found.uncached.push([parent, partition]);
        queue.push([parent, partition]);
      }
    }
  }
  found.uncached.sort(([a], [b]) => a.id - b.id);
  return found;
}

/** The parts of a task message, and the resources that the executor may ask for. */
export interface Work {
  readonly computations: Computation[];
  readonly payloads: Uint8Array[];
  readonly resources: Resource[];
}

/** Spells out a task for one executor: each of `uncached` into its cache, then `piece` into `output`. */
export function describeWork(
  catalog: Catalog,
  task: {
    readonly id: number;
    readonly executor: number;
    readonly piece: Piece;
    readonly output: OutputLocation;
  },
  uncached: readonly Piece[],
): Work {
  const work: Work = { computations: [], payloads: [], resources: [] };
  const cacheFile = (id: number, partition: number): string => `cache-${id}-${partition}-${task.id}`;

  const locate = (child: ComputeDataset, index: number, partition: number): InputLocation => {
    const { kind, id } = child.parents[index];
    if (kind === "shuffle") return { kind: "files", dataset: id, parts: catalog.shuffleParts(id, partition) };
    const stored = catalog.find(id, partition);
    if (!stored) return { kind: "cache", file: cacheFile(id, partition) };
    if (stored.executor === task.executor) return { kind: "cache", file: stored.file };
    return {
      kind: "files",
      dataset: id,
      parts: [{ partition, file: stored.file, extents: stored.extents ?? [] }],
    };
  };

  const add = ([dataset, partition]: Piece, output: OutputLocation): void => {
    const plan = dataset.partitions[partition];
    const payload = plan.payload();
    const inputs = plan.inputs.map((input) => locate(dataset, ...input));
    const code = dataset.code.id;
    work.computations.push({
      dataset: dataset.id,
      partition,
      code,
      payloadLength: payload.length,
      inputs,
      output,
    });
    work.payloads.push(payload);
    work.resources.push(dataset.code, ...dataset.resources);
  };

  for (const piece of uncached) {
    const [{ id }, partition] = piece;
    add(piece, { kind: "cache", file: cacheFile(id, partition), level: catalog.entry(id).level });
  }
  add(task.piece, task.output);
  return work;
}
