import type {
  Computation,
  InputLocation,
  OutputLocation,
  TaskPartition,
} from "../executor/protocol/messages.js";
import type { ComputeDataset, Resource } from "../plan/dataset.js";
import type { DatasetRegistry } from "./dataset-registry.js";
import type { DatasetPartition } from "./needed-inputs.js";

/** Spells out a task for one executor: what to compute, where each input is, and where each output goes. */
export class TaskBuilder {
  readonly partitions: TaskPartition[] = [];
  readonly payloads: Uint8Array[] = [];
  /** Those that the executor may ask for. */
  readonly resources = new Set<Resource>();
  /** The size of the payloads and map outputs that it reads. */
  inputBytes = 0;

  /** `serial` makes the names of its files unique. */
  constructor(
    private readonly stored: DatasetRegistry,
    private readonly executor: number,
    private readonly serial: number,
    private readonly output: OutputLocation,
  ) {}

  /** Adds a partition, after the persisted ones that it must first compute into the cache. Gives their files. */
  add(own: DatasetPartition, attempt: number, uncached: readonly DatasetPartition[]): string[] {
    const files = uncached.map(([{ id }, partition]) => this.cacheFile(id, partition));
    const computations = uncached.map((each, i) =>
      this.describe(each, { kind: "cache", file: files[i], level: this.stored.blocks.levelOf(each[0].id) }),
    );
    computations.push(this.describe(own, this.output));
    this.partitions.push({ attempt, computations });
    return files;
  }

  private describe([dataset, partition]: DatasetPartition, output: OutputLocation): Computation {
    const plan = dataset.partitions[partition];
    const payload = plan.payload();
    this.payloads.push(payload);
    this.inputBytes += payload.length;
    this.resources.add(dataset.code);
    for (const resource of dataset.resources) this.resources.add(resource);
    const inputs = plan.inputs.map((input) => this.locate(dataset, ...input));
    return {
      dataset: dataset.id,
      partition,
      code: dataset.code.id,
      payloadLength: payload.length,
      inputs,
      output,
    };
  }

  private locate(child: ComputeDataset, index: number, partition: number): InputLocation {
    const { kind, id } = child.parents[index];
    if (kind === "shuffle") {
      const parts = this.stored.mapOutputs.partsFor(id, partition);
      for (const { extents } of parts)
        for (let i = 1; i < extents.length; i += 2) this.inputBytes += extents[i];
      return { kind: "files", dataset: id, parts };
    }
    const location = this.stored.blocks.getLocation(id, partition);
    if (!location) return { kind: "cache", file: this.cacheFile(id, partition) };
    const { file, executor, extents = [] } = location;
    if (executor === this.executor) return { kind: "cache", file };
    return { kind: "files", dataset: id, parts: [{ partition, file, extents }] };
  }

  private cacheFile(id: number, partition: number): string {
    return `cache-${id}-${partition}-${this.serial}`;
  }
}
