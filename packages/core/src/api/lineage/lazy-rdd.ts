import type { ComputeDataset, Input, ShuffleDataset, StorageLevel } from "@rdd-ts/scheduler/internal";
import type { Call, Origin } from "../../rdd/compute.js";
import type { Placement } from "../../rdd/partitioner.js";
import type { Driver, Run } from "../driver/driver.js";

/** How each partition of an RDD is computed, once its files are listed and its partitioner is chosen. */
export interface Layout {
  readonly numPartitions: number;
  readonly placement?: Placement;
  readonly sources: readonly Source[];
  /** The partitions of `sources` that a partition is made from. */
  inputs(partition: number): readonly Input[];
  /** Without a call, a partition is its inputs end to end. */
  readonly call?: Call;
  /** What the kernel is told about one partition. */
  readonly data?: (partition: number) => unknown;
  /** The files that it reads. */
  readonly files?: readonly string[];
}

/** The pairs that `map` emits, regrouped. */
export class Shuffle {
  planned: ShuffleDataset | undefined;

  constructor(
    readonly origin: Origin,
    readonly map: Layout,
    readonly numPartitions: number,
  ) {}
}

/** An RDD, a shuffle, or an inner step of an operator that has several. */
export type Source = Lineage | Shuffle | Layout;

/** Works out a layout. The RDD's parents have theirs by then. */
export type Definition = (run: Run) => Layout | Promise<Layout>;

/** An RDD without its type and methods: a node in the graph of transformations. */
export class Lineage {
  readonly id: number;
  name: string | undefined;
  layout: Layout | undefined;
  storage: StorageLevel | undefined;
  /** The dataset that holds its partitions, once it is persisted and a job has used it. */
  planned: ComputeDataset | undefined;
  /** Set between `checkpoint()` and the action that writes the checkpoint. */
  writeCheckpoint: ((run: Run) => Promise<void>) | undefined;
  checkpointFolder: string | undefined;

  /** `ids` is how many RDDs Spark's version of the operator creates. Ids seed the sampling of range bounds. */
  constructor(
    readonly driver: Driver,
    readonly origin: Origin,
    public parents: readonly Lineage[],
    /** Dropped once it has given the layout. */
    public define: Definition | undefined,
    ids = 1,
  ) {
    driver.nextRddId += ids;
    this.id = driver.nextRddId - 1;
  }
}

/** The layout of an RDD that has been resolved. */
export function layoutOf(source: Lineage | Layout): Layout {
  return source instanceof Lineage ? (source.layout as Layout) : source;
}

export function partitionsOf(source: Source): number {
  return (source instanceof Shuffle ? source : layoutOf(source)).numPartitions;
}

/** The layout in which each partition comes from the same partition of every source. */
export function narrow(
  sources: Source | readonly Source[],
  call: Call | undefined,
  extra?: Pick<Layout, "placement" | "data">,
): Layout {
  const all = ([] as Source[]).concat(sources);
  const inputs = (partition: number): Input[] => all.map((_, source) => [source, partition]);
  return { numPartitions: partitionsOf(all[0]), sources: all, inputs, call, ...extra };
}

/** The layout of an RDD without parents, which has a partition for each item of `data`. */
export function leaf(
  call: Call | undefined,
  data: readonly unknown[],
  extra?: Pick<Layout, "placement" | "files">,
): Layout {
  return {
    numPartitions: data.length,
    sources: [],
    inputs: () => [],
    call,
    data: (partition) => data[partition],
    ...extra,
  };
}

/** An RDD and all that it derives from, parents first. */
export function ancestry(root: Lineage): Lineage[] {
  const all = new Set([root]);
  for (const node of all) for (const parent of node.parents) all.add(parent);
  return [...all].sort((a, b) => a.id - b.id);
}
