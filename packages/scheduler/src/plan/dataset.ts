/** Bytes that an executor fetches once and keeps: a stage's code, or a broadcast value. */
export interface Resource {
  readonly id: number;
  readonly bytes: Uint8Array;
}

/** Where the partitions of a persisted dataset are kept. */
export type StorageLevel = "MEMORY_ONLY" | "MEMORY_AND_DISK" | "DISK_ONLY";

/** One partition of a parent: `[index into parents, partition]`. */
export type Input = readonly [parent: number, partition: number];

/** What one partition of a compute dataset is made from. */
export interface PartitionPlan {
  readonly inputs: readonly Input[];
  /** Bytes for this partition alone, such as its file split. Called when a task is launched. */
  payload(): Uint8Array;
  /** The hosts of the files that it reads, in Spark's notation, for a backend with several machines. */
  preferredLocations?(): readonly string[];
}

/** Blocks that a program computes, partition by partition, from the blocks of its parents. */
export interface ComputeDataset {
  readonly kind: "compute";
  readonly id: number;
  /** Names the stage in events and errors. */
  readonly name: string;
  readonly parents: readonly Dataset[];
  readonly code: Resource;
  /** Whatever else the program may ask for. */
  readonly resources: readonly Resource[];
  readonly partitions: readonly PartitionPlan[];
  /** Set to keep each partition once computed, when the dataset is a parent of another. */
  readonly storage?: StorageLevel;
}

/** The blocks of `map`, regrouped by the partition each was tagged with, in map order. */
export interface ShuffleDataset {
  readonly kind: "shuffle";
  readonly id: number;
  readonly map: ComputeDataset;
  readonly numPartitions: number;
}

/** A node of the plan graph. A backend keeps a dataset's blocks for as long as this object is reachable. */
export type Dataset = ComputeDataset | ShuffleDataset;

// Ids ascend, so a parent's is always below its child's.
let lastId = 0;

/** Makes a {@link Resource}. */
export function resource(bytes: Uint8Array): Resource {
  return { id: ++lastId, bytes };
}

/** Drops a resource's bytes for good. Once a backend is told to `release` it, tasks find it empty. */
export function emptyResource(resource: Resource): void {
  Object.assign(resource, { bytes: new Uint8Array() });
}

/** Makes a {@link ComputeDataset}. `parents` and `resources` default to none. */
export function computeDataset(
  spec: Pick<ComputeDataset, "name" | "code" | "partitions"> &
    Partial<Pick<ComputeDataset, "parents" | "resources" | "storage">>,
): ComputeDataset {
  return { kind: "compute", id: ++lastId, parents: [], resources: [], ...spec };
}

/** Makes a {@link ShuffleDataset}. */
export function shuffleDataset(map: ComputeDataset, numPartitions: number): ShuffleDataset {
  return { kind: "shuffle", id: ++lastId, map, numPartitions };
}

/** The dataset whose tasks produce the blocks of `dataset`. */
export function producerOf(dataset: Dataset): ComputeDataset {
  return dataset.kind === "shuffle" ? dataset.map : dataset;
}
