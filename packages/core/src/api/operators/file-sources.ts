import {
  type DatedFile,
  type FileReader,
  type FileSplit,
  type FileVersion,
  FORMATS,
  type FormatName,
  type InputFormat,
  packLocations,
  splitLocations,
  versionsOf,
} from "@rdd-ts/input-format/internal";
import { UsageError } from "../../errors.js";
import { type Compute, kernel, type Sendable, Shipped } from "../../rdd/compute.js";
import { FileScanRDD } from "../../rdd/file-scan-rdd.js";
import { type Origin, originOf, type Transformation } from "../../rdd/operators.js";
import type { Locations } from "../../rdd/rdd-node.js";
import {
  type FilePartition,
  type FormatArgs,
  readerOf,
  type SplitPartition,
} from "../../runtime/kernels/reading.js";
import { checkArgument, checkCount, checkOptions } from "../arguments.js";
import type { Driver, Run } from "../driver/driver.js";
import { prerequisites } from "../driver/jobs.js";
import type { SparkProperties } from "../driver/spark-properties.js";
import { checkEmptyFiles } from "../files/empty-files.js";
import { fileArgs } from "../files/file-system.js";
import { DELIMITER } from "../files/input-properties.js";
import { type AllOptions, Listing, type Paths, type SplitApi } from "../files/listing.js";
import { MergedSchema } from "../files/merged-schema.js";
import { countSkipped } from "../files/skipped-records.js";
import { SplitHints } from "../files/split-hints.js";
import { LazyRDD } from "../lineage/lazy-rdd.js";
import { noteSent } from "../lineage/stale-classes.js";
import { derive } from "./derive.js";

/** For each source that skips bad records, how to scan its files for those instead, once it is resolved. */
const scansOfSkipped = new WeakMap<LazyRDD, (origin: Origin) => FileScanRDD>();

/** The formats whose records are pairs with a path already. */
const HAVE_PATHS: readonly FormatName[] = ["wholeText", "binary"];

/** The formats that are Hadoop's `TextInputFormat`, and so follow its property for the delimiter. */
const HADOOP_TEXT: readonly unknown[] = ["text", "offsetText"] satisfies FormatName[];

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

function fileSource(
  driver: Driver,
  origin: Origin<Transformation>,
  listing: Listing,
  reader: FileReader,
  format: Sendable<FormatArgs>,
): LazyRDD {
  const skips = reader.badRecords === "skip";
  const counter = skips ? countSkipped(driver, origin, listing.options.skipped) : undefined;
  const args = {
    ...format,
    ...fileArgs(driver),
    source: driver.nextRddId,
    withPath: listing.options.withPath,
  };
  const skipped = counter && new Shipped(counter, `${origin.operator}'s skipped`);
  let scan: (compute: Compute) => FileScanRDD;
  const source = new LazyRDD(driver, origin, [], async (run) => {
    const properties = await listing.properties(run, reader);
    const isDelimited = HADOOP_TEXT.includes(format.format) && listing.options.delimiter === undefined;
    const delimiter = isDelimited ? properties.text(DELIMITER) : undefined;
    const files = await listing.files(run, reader, properties);
    const paths = files.map(({ path }) => path);
    const versions = versionsOf(files);
    const { partitions, locations } = await partitionsOf(run, listing, reader, files, versions, properties);
    const hints = reader.align && new SplitHints(origin, reader, args, partitions as SplitPartition[]);
    const schema = reader.schemas && new MergedSchema(origin, reader.schemas, args, partitions);
    scan = (compute): FileScanRDD => {
      const rdd = new FileScanRDD(compute, partitions, paths, locations);
      prerequisites.set(rdd, async (job, needed) => {
        await checkEmptyFiles(driver, args.source, versions);
        await hints?.provide(job, needed);
        await schema?.provide(job);
      });
      return rdd;
    };
    return scan(kernel(origin, "read", { ...args, delimiter, skipped }));
  });
  if (skips) scansOfSkipped.set(source, (caller) => scan(kernel(caller, "readSkipped", args)));
  return source;
}

export function skippedRecords(source: LazyRDD): LazyRDD {
  const scan = scansOfSkipped.get(source);
  if (!scan) {
    throw new UsageError(
      `skippedRecords was called on ${source.origin.label}, which skips nothing. ` +
        'Call it on the RDD that csvFile, jsonFile or formatFile gave with badRecords: "skip".',
    );
  }
  const origin = originOf("skippedRecords");
  return derive(origin, [source], () => scan(origin));
}

export function builtInFile(
  driver: Driver,
  operator: Transformation,
  format: FormatName,
  paths: Paths,
  given?: number | AllOptions,
  api: SplitApi = "old",
): LazyRDD {
  const origin = originOf(operator);
  const names: readonly string[] = FORMATS[format].reader.options;
  const listing = new Listing(operator, api, paths, given, [
    ...names,
    ...(names.includes("badRecords") ? ["skipped"] : []),
    ...(HAVE_PATHS.includes(format) ? [] : ["withPath"]),
  ]);
  const options = Object.fromEntries(
    Object.entries(listing.options).filter(([option]) => names.includes(option)),
  );
  // A shipped value is rebuilt for each partition, which shows when files are tiny.
  const shipped = Object.keys(options).length > 0 ? new Shipped(options, `${operator}'s options`) : undefined;
  if (shipped) noteSent(origin, shipped.shipment);
  const args = { format, options: shipped };
  return fileSource(driver, origin, listing, readerOf({ format, options }), args);
}

export function binaryRecords(
  driver: Driver,
  paths: Paths,
  recordLength: number,
  given: AllOptions = {},
): LazyRDD {
  checkCount("binaryRecords", "recordLength", recordLength, 1);
  checkOptions("binaryRecords", given, ["minSize", "maxSize", "recursive", "blockSize", "withPath"]);
  const options = { ...given, recordLength };
  return builtInFile(driver, "binaryRecords", "fixedLength", paths, options, "new");
}

export function customFile(
  driver: Driver,
  paths: Paths,
  format: InputFormat<unknown>,
  given?: number | AllOptions,
): LazyRDD {
  const origin = originOf("formatFile");
  checkArgument(
    typeof format?.read === "function",
    "formatFile",
    "format",
    "an InputFormat, with a read method",
    format,
  );
  const listing = new Listing("formatFile", "old", paths, given, ["skipped", "withPath"]);
  const args = { format: new Shipped(format, "formatFile's format") };
  return fileSource(driver, origin, listing, readerOf({ format }), args);
}
