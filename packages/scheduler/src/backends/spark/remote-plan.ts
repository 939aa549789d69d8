/**
 * The bridge's copy of the plan graph.
 *
 * Spark recomputes only the map outputs that it lost, and trusts them to come out the same. So every map task reports
 * a digest. If one differs from the last for that partition, whatever was derived from the shuffle is abandoned: the
 * next job defines it again, as new RDDs with nothing stored, and a job that was running is repeated.
 */
import { SparkError } from "../../errors.js";
import {
  type ComputeDataset,
  computeDataset,
  type Dataset,
  producerOf,
  type Resource,
  resource,
} from "../../plan/dataset.js";
import { ContextCleaner } from "../context-cleaner.js";
import type { Command } from "./messages.js";

interface Entry {
  /** The ids of its parents in the plan. */
  readonly parents: readonly number[];
  /** A shuffle's, by map partition. */
  readonly digests: Map<number, string> | undefined;
  /** Its id in the bridge, unless it was abandoned. */
  remoteId: number | undefined;
  revision: number;
}

/** Shared by all applications, so that results from before a restart of Spark are told from those after. */
let lastRevision = 0;

/** Datasets that exist only as the stored partitions of one application. */
const detached = new WeakSet<Dataset>();

function lostCheckpoint(dataset: Dataset): SparkError {
  return new SparkError(
    `The partitions of ${producerOf(dataset).name} are lost, and cannot be computed again. ` +
      "Use checkpoint(), whose files outlive Spark's executors.",
  );
}

export class RemotePlan {
  /** The resources that Node executors may keep loaded. */
  readonly keptResources = new Set<number>();
  private readonly resources = new Set<number>();
  /** By id in the plan, each after its parents. */
  private readonly entries = new Map<number, Entry>();
  private readonly byRemoteId = new Map<number, number>();
  private readonly cleaner = new ContextCleaner((id) => this.release(id));
  private readonly firstRevision = ++lastRevision;
  private lastRemoteId = 0;

  constructor(
    private readonly send: (command: Command, body?: Uint8Array) => void,
    private readonly unpersisted: WeakSet<Dataset>,
  ) {}

  remoteId({ id }: Dataset): number | undefined {
    return this.entries.get(id)?.remoteId;
  }

  revision({ parents }: ComputeDataset): number {
    return parents.reduce((latest, { id }) => Math.max(latest, this.entries.get(id)?.revision ?? 0), 0);
  }

  /** What computes a dataset and each of its ancestors, by the bridge's id. */
  ancestry(dataset: ComputeDataset): Map<number | undefined, ComputeDataset> {
    const all = new Set<Dataset>([dataset]);
    for (const each of all) for (const parent of producerOf(each).parents) all.add(parent);
    const defined = [...all].filter((each) => this.remoteId(each));
    return new Map(defined.map((each) => [this.remoteId(each), producerOf(each)]));
  }

  /** Sends the bridge what it lacks of a dataset and its ancestors. */
  define(dataset: ComputeDataset): number {
    this.cleaner.collectIfDue();
    const missing = new Set<Dataset>(this.remoteId(dataset) ? [] : [dataset]);
    for (const each of missing) {
      for (const parent of producerOf(each).parents) if (!this.remoteId(parent)) missing.add(parent);
    }
    for (const each of [...missing].sort((a, b) => a.id - b.id)) this.defineOne(each);
    return this.remoteId(dataset) as number;
  }

  /** Hands the stored partitions of a dataset over to a new one, which has no parents. */
  detach(dataset: ComputeDataset): ComputeDataset {
    const entry = this.entries.get(dataset.id);
    if (!entry?.remoteId) throw lostCheckpoint(dataset);
    const nothing = new Uint8Array();
    const { name, storage } = dataset;
    const partitions = dataset.partitions.map(() => ({ inputs: [], payload: () => nothing }));
    const alone = computeDataset({ name, storage, partitions, code: resource(nothing) });
    detached.add(alone);
    this.entries.delete(dataset.id);
    this.entries.set(alone.id, { ...entry, parents: [] });
    this.byRemoteId.set(entry.remoteId, alone.id);
    this.cleaner.watch(alone);
    this.send({ type: "detach", id: entry.remoteId });
    return alone;
  }

  /** Takes note of a partition that a task has computed. */
  computed(remoteId: number, partition: number, digest: string, bytes: number): void {
    this.cleaner.stored(bytes);
    const id = this.byRemoteId.get(remoteId) as number;
    const digests = this.entries.get(id)?.digests;
    const earlier = digests?.get(partition) ?? digest;
    digests?.set(partition, digest);
    if (earlier !== digest) this.abandonDescendants(id);
  }

  unpersist(dataset: Dataset): void {
    const id = this.remoteId(dataset);
    if (id) this.send({ type: "unpersist", id });
  }

  evict({ id, bytes }: Resource): void {
    if (this.keptResources.delete(id)) this.send({ type: "evictResource", id });
    if (bytes.length === 0 && this.resources.has(id)) this.send({ type: "emptyResource", id });
  }

  private defineOne(dataset: Dataset): void {
    if (detached.has(dataset)) throw lostCheckpoint(dataset);
    const { name, parents, code, resources, partitions, storage } = producerOf(dataset);
    const needed = [code, ...resources];
    const inputs = partitions.map((partition) => partition.inputs);
    const payloads = partitions.map((partition) => partition.payload());
    for (const resource of needed) this.addResource(resource);
    for (const payload of payloads) this.send({ type: "payload" }, payload);
    const remoteId = ++this.lastRemoteId;
    const isShuffle = dataset.kind === "shuffle";
    this.send({
      type: "dataset",
      id: remoteId,
      name,
      parents: parents.map((parent) => this.remoteId(parent) as number),
      code: code.id,
      resources: needed.map(({ id }) => id),
      inputs,
      locations: partitions.map((partition) => partition.preferredLocations?.() ?? []),
      storage: isShuffle || this.unpersisted.has(dataset) ? undefined : storage,
      reducers: isShuffle ? dataset.numPartitions : undefined,
    });
    this.entries.set(dataset.id, {
      parents: parents.map(({ id }) => id),
      digests: isShuffle ? new Map() : undefined,
      remoteId,
      revision: this.entries.get(dataset.id)?.revision ?? this.firstRevision,
    });
    this.byRemoteId.set(remoteId, dataset.id);
    this.cleaner.watch(dataset);
  }

  private addResource(resource: Resource): void {
    const { id, bytes } = resource;
    this.keptResources.add(id);
    if (this.resources.has(id)) return;
    this.resources.add(id);
    this.send({ type: "resource", id }, bytes);
    this.cleaner.watch(resource);
  }

  private abandonDescendants(shuffle: number): void {
    const tainted = new Set([shuffle]);
    const revision = ++lastRevision;
    for (const [id, entry] of this.entries) {
      if (id === shuffle) entry.revision = revision;
      if (!entry.parents.some((parent) => tainted.has(parent))) continue;
      tainted.add(id);
      entry.revision = revision;
      this.drop(entry, "abandon");
    }
  }

  private drop(entry: Entry, type: "abandon" | "release"): void {
    if (!entry.remoteId) return;
    this.send({ type, id: entry.remoteId });
    this.byRemoteId.delete(entry.remoteId);
    entry.remoteId = undefined;
  }

  private release(id: number): void {
    const entry = this.entries.get(id);
    if (entry) this.drop(entry, "release");
    this.entries.delete(id);
    this.keptResources.delete(id);
    if (this.resources.delete(id)) this.send({ type: "releaseResource", id });
  }
}
