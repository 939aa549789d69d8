import {
  type FileReader,
  type FileSplit,
  FORMATS,
  type FormatName,
  type InputFile,
  type InputFormat,
} from "@rdd-ts/input-format/internal";
import { kernel, type Sendable, Shipped } from "../../rdd/compute.js";
import { FileScanRDD } from "../../rdd/file-scan-rdd.js";
import { type Origin, originOf, type Transformation } from "../../rdd/operators.js";
import { ParallelCollectionRDD } from "../../rdd/parallel-collection-rdd.js";
import {
  type FilePartition,
  type FormatArgs,
  type ReadArgs,
  readerOf,
} from "../../runtime/kernels/reading.js";
import { checkArgument } from "../arguments.js";
import type { Driver, Run } from "../driver/driver.js";
import { gather } from "../driver/jobs.js";
import { type AllOptions, Listing, type Paths, type SplitApi } from "../files/listing.js";
import { countSkipped } from "../files/skipped-records.js";
import { LazyRDD } from "../lineage/lazy-rdd.js";

/** For a format that cannot tell where a split's records start, runs a job to find out. */
async function hintsFor(
  run: Run,
  { align }: FileReader,
  args: Sendable<ReadArgs>,
  splits: readonly FileSplit[],
): Promise<Map<FileSplit, unknown>> {
  const hints = new Map<FileSplit, unknown>();
  const surveyed = splits.filter((split, i) => split.start > 0 || splits[i + 1]?.start > 0);
  if (!align || surveyed.length === 0) return hints;
  const surveys = await gather(run, new ParallelCollectionRDD(kernel(run.origin, "survey", args), surveyed));
  for (let first = 0, end = 1; first < surveyed.length; first = end++) {
    while (surveyed[end]?.start > 0) end++;
    for (const [i, hint] of align(surveys.slice(first, end)).entries()) hints.set(surveyed[first + i], hint);
  }
  return hints;
}

function fileSource(
  driver: Driver,
  origin: Origin<Transformation>,
  listing: Listing,
  reader: FileReader,
  format: Sendable<FormatArgs>,
): LazyRDD {
  const counter =
    reader.badRecords === "skip" ? countSkipped(driver, origin, listing.options.skipped) : undefined;
  const args = {
    ...format,
    isRemote: driver.backend.capabilities.hasRemoteExecutors,
    skipped: counter && new Shipped(counter, `${origin.operator}'s skipped`),
  };
  async function partitionsOf(run: Run, listed: InputFile[]): Promise<FilePartition[]> {
    if (reader.partitions)
      return reader.partitions(listed, await listing.minPartitions(run)).map((splits) => ({ splits }));
    const files =
      reader.splittable === false ? listed.map((file) => ({ ...file, splittable: false })) : listed;
    const splits = await listing.splits(run, files);
    const surveying = { ...run, origin: { ...origin, label: `${origin.label} (finding records)` } };
    const hints = await hintsFor(surveying, reader, args, splits);
    return splits.map((split) => ({ split, hint: hints.get(split) }));
  }
  return new LazyRDD(driver, origin, [], async (run) => {
    const files = await listing.files(run);
    const paths = files.map(({ path }) => path);
    return new FileScanRDD(kernel(origin, "read", args), await partitionsOf(run, files), paths);
  });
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
  const listing = new Listing(
    operator,
    api,
    paths,
    given,
    names.includes("badRecords") ? [...names, "skipped"] : names,
  );
  const options = Object.fromEntries(
    Object.entries(listing.options).filter(([option]) => names.includes(option)),
  );
  // A shipped value is rebuilt for each partition, which shows when files are tiny.
  const shipped = Object.keys(options).length > 0 ? new Shipped(options, `${operator}'s options`) : undefined;
  const args = { format, options: shipped };
  return fileSource(driver, origin, listing, readerOf({ format, options }), args);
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
  const listing = new Listing("formatFile", "old", paths, given, ["skipped"]);
  const args = { format: new Shipped(format, "formatFile's format") };
  return fileSource(driver, origin, listing, readerOf({ format }), args);
}
