import {
  type DatedFile,
  type FileReader,
  type FileSplit,
  type FileVersion,
  packLocations,
  splitLocations,
  versionsOf,
} from "@rdd-ts/input-format/internal";
import { usesOf } from "../../planner/skipping/source-chains.js";
import { tables } from "../../planner/skipping/tables.js";
import type { Compute, Sendable } from "../../rdd/compute.js";
import { FileScanRDD } from "../../rdd/file-scan-rdd.js";
import type { Origin } from "../../rdd/operators.js";
import type { Locations } from "../../rdd/rdd-node.js";
import type { FilePartition, ReadArgs, SplitPartition } from "../../runtime/kernels/reading.js";
import type { Run } from "../driver/driver.js";
import { prerequisites } from "../driver/jobs.js";
import type { SparkProperties } from "../driver/spark-properties.js";
import { checkEmptyFiles } from "./empty-files.js";
import type { Listing } from "./listing.js";
import { MergedSchema } from "./merged-schema.js";
import { schemaChoiceFor } from "./schema-choice.js";
import { SplitHints } from "./split-hints.js";

/** What a source reads, and how. */
export interface FileSource {
  readonly origin: Origin;
  readonly listing: Listing;
  readonly reader: FileReader;
  readonly args: Sendable<ReadArgs> & { readonly source: number };
}

export interface DividedFiles {
  readonly schema: MergedSchema | undefined;
  /** A node that gives each partition to `compute`. */
  readonly scan: (compute: Compute) => FileScanRDD;
}

async function partitionsOf(
  run: Run,
  listing: Listing,
  reader: FileReader,
  listed: DatedFile[],
  versions: ReadonlyMap<string, FileVersion>,
  properties: SparkProperties,
): Promise<{ partitions: FilePartition[]; locations: Locations[] }> {
  const values = new Map(listed.map((file) => [file.path, file.partitionValues]));
  const partOf = ({ path, start, length }: FileSplit): SplitPartition => ({
    split: { path, start, length },
    version: versions.get(path),
    partitionValues: values.get(path),
  });
  const packed = await listing.packs(run, listed, reader, properties);
  if (packed) {
    return {
      partitions: packed.map((splits) => ({ splits: splits.map(partOf) })),
      locations: packLocations(packed, listed),
    };
  }
  const files = reader.splittable === false ? listed.map((file) => ({ ...file, splittable: false })) : listed;
  const splits = await listing.splits(run, files, reader, properties);
  return { partitions: splits.map(partOf), locations: splits.map(splitLocations) };
}

/** Makes partitions of listed files. `unlisted` counts the folders that the listing passed over. */
export async function divideFiles(
  run: Run,
  { origin, listing, reader, args }: FileSource,
  files: DatedFile[],
  properties: SparkProperties,
  unlisted = 0,
): Promise<DividedFiles> {
  const { driver } = run;
  const paths = files.map(({ path }) => path);
  const versions = versionsOf(files);
  const { partitions, locations } = await partitionsOf(run, listing, reader, files, versions, properties);
  const hints = reader.align && new SplitHints(origin, reader, args, partitions as SplitPartition[]);
  const schema = reader.schemas && new MergedSchema(origin, reader.schemas, args, partitions);
  const folders = files.map(({ partitionValues = [] }) => partitionValues);
  const maySkip = driver.settings.optimize && folders.some((values) => values.length > 0);
  const scan = (compute: Compute): FileScanRDD => {
    const rdd = new FileScanRDD(compute, partitions, paths, locations);
    if (maySkip) tables.set(compute, { folders, fields: () => schema?.fields(), unlisted });
    prerequisites.set(rdd, async (job, needed, root) => {
      await checkEmptyFiles(driver, args.source, versions);
      await hints?.provide(job, needed);
      return schema?.provide(job, () =>
        maySkip ? schemaChoiceFor(usesOf(compute, root), listing.options, driver.settings) : undefined,
      );
    });
    return rdd;
  };
  return { schema, scan };
}
