import { isDeepStrictEqual } from "node:util";
import type { FileSchema, FileSchemas, KnownFields, PartitionValues } from "@rdd-ts/input-format/internal";
import { kernel, type Sendable } from "../../rdd/compute.js";
import type { Origin } from "../../rdd/operators.js";
import { ParallelCollectionRDD } from "../../rdd/parallel-collection-rdd.js";
import {
  type FilePartition,
  type ReadArgs,
  type SplitPartition,
  splitsOf,
} from "../../runtime/kernels/reading.js";
import type { Run } from "../driver/driver.js";
import { gather, type Remedy } from "../driver/jobs.js";
import type { SchemaChoice } from "./schema-choice.js";
import { Turns } from "./turns.js";

const valuesOf = ({ partitionValues = [] }: SplitPartition): PartitionValues => partitionValues;

/** Gives the records of several files the same fields. Before a source is first read, a job reads each file's schema. */
export class MergedSchema {
  private isKnown = false;
  /** The distinct schemas of the files that have been `read`. */
  private found: FileSchema[] = [];
  private readonly read = new Set<SplitPartition>();
  private readonly turns = new Turns();

  constructor(
    private readonly source: Origin,
    private readonly schemas: FileSchemas,
    private readonly args: Sendable<ReadArgs>,
    private readonly partitions: readonly FilePartition[],
  ) {}

  /** Gives every split its hint. With a `choice`, that may come from only some files, and grow in a later job. */
  provide(run: Run, choose?: () => SchemaChoice | undefined): Promise<Remedy | undefined> {
    return this.turns.take(run.signal, async () => {
      if (this.isKnown) return undefined;
      const choice = choose?.();
      const starts = this.starts();
      const leavesOut = choice && !starts.map(valuesOf).every(choice.keeps);
      if (leavesOut && (await this.tryFewer(run, choice)))
        return choice.isRepeatable ? this.completion(run) : undefined;
      if (starts.length > 1 && !starts.every((part) => this.read.has(part)))
        await this.add(run, new Set(starts));
      this.isKnown = true;
      return undefined;
    });
  }

  /** Reads the other schemas if an error shows one of these files' records, to which they may add columns. */
  private completion(run: Run): Remedy {
    const starts = this.starts();
    const before = starts[0].hint;
    return async ({ message }) => {
      if (!starts.some(({ split }) => message.includes(split.path))) return false;
      // What is wrong with a skipped file must not hide the error.
      await this.provide(run).catch(() => run.signal.throwIfAborted());
      return !isDeepStrictEqual(starts[0].hint, before);
    };
  }

  /** Whether the chosen files are enough. An error is left for the reading of all files to raise. */
  async tryFewer(
    run: Run,
    choice: SchemaChoice,
    unlisted: readonly PartitionValues[] = [],
  ): Promise<boolean> {
    const starts = this.starts();
    const kept = starts.filter((part) => choice.keeps(valuesOf(part)));
    // Where none is kept, any file can tell the types that the filter compares.
    const missing = (kept.length > 0 ? kept : starts.slice(0, 1)).filter((part) => !this.read.has(part));
    if (missing.length > 0) await this.add(run, new Set(missing)).catch(() => run.signal.throwIfAborted());
    const fields = missing.every((part) => this.read.has(part)) && this.fields();
    const leftOut = starts.map(valuesOf).filter((values) => !choice.keeps(values));
    return fields ? choice.suffices(fields, [...leftOut, ...unlisted]) : false;
  }

  /** Unset if no schema has been read, or the options do not fit them, which a task then reports. */
  fields(): KnownFields | undefined {
    try {
      return this.found.length > 0 ? this.schemas.fieldsOf(this.merge(this.found)) : undefined;
    } catch {
      return undefined;
    }
  }

  private starts(): SplitPartition[] {
    return this.partitions.flatMap(splitsOf).filter(({ split }) => split.start === 0);
  }

  private merge(files: readonly FileSchema[]): unknown {
    const folderKeys = valuesOf(splitsOf(this.partitions[0])[0]).map(([key]) => key);
    return this.schemas.merge(files, folderKeys);
  }

  private async add(run: Run, starts: ReadonlySet<SplitPartition>): Promise<void> {
    const { source, partitions } = this;
    const origin = { ...source, label: `${source.label} (reading schemas)` };
    const tasks = partitions
      .map((partition) => ({ splits: splitsOf(partition).filter((part) => starts.has(part)) }))
      .filter(({ splits }) => splits.length > 0);
    const more = await gather<FileSchema>(
      { ...run, origin },
      new ParallelCollectionRDD(kernel(origin, "readSchemas", this.args), tasks),
    );
    const files = distinct([...this.found, ...more].sort((a, b) => (a.path < b.path ? -1 : 1)));
    const hint = files.length > 1 ? this.merge(files) : undefined;
    for (const part of partitions.flatMap(splitsOf)) part.hint = hint;
    this.found = files;
    for (const part of starts) this.read.add(part);
  }
}

function distinct(files: readonly FileSchema[]): FileSchema[] {
  const seen = new Set<string>();
  return files.filter(({ schema }) => !seen.has(schema) && seen.add(schema));
}
