import { type FileSplit, type InputFormat, packFiles } from "@rdd-ts/input-format/internal";
import { createFormat, FORMAT_OPTIONS, type FormatName } from "../../files/input-formats.js";
import { call, type Origin, originOf, type Sendable, Shipped } from "../../rdd/compute.js";
import type { FormatArgs } from "../../runtime/kernels/reading.js";
import { checkArgument } from "../arguments.js";
import type { Driver, Run } from "../driver/driver.js";
import { gather } from "../driver/jobs.js";
import { type AllOptions, Listing, type Paths } from "../files/listing.js";
import { countSkipped } from "../files/skipped-records.js";
import { type Layout, Lineage, leaf } from "../lineage/lazy-rdd.js";

/** For a format that cannot tell where a split's records start, runs a job to find out. */
async function hintsFor(
  run: Run,
  format: InputFormat<unknown>,
  args: Sendable<FormatArgs>,
  splits: readonly FileSplit[],
): Promise<Map<FileSplit, unknown>> {
  const hints = new Map<FileSplit, unknown>();
  const surveyed = splits.filter((split, i) => split.start > 0 || splits[i + 1]?.start > 0);
  if (!format.align || surveyed.length === 0) return hints;
  const surveys = await gather(run, leaf(call(run.origin, "survey", args), surveyed));
  for (let first = 0, end = 1; first < surveyed.length; first = end++) {
    while (surveyed[end]?.start > 0) end++;
    for (const [i, hint] of format.align(surveys.slice(first, end)).entries())
      hints.set(surveyed[first + i], hint);
  }
  return hints;
}

function splitSource(
  driver: Driver,
  origin: Origin,
  listing: Listing,
  format: InputFormat<unknown>,
  formatArgs: Sendable<FormatArgs>,
): Lineage {
  const counter =
    format.badRecords === "skip" ? countSkipped(driver, origin, listing.options.skipped) : undefined;
  const args = { ...formatArgs, skipped: counter && new Shipped(counter, `${origin.operator}'s skipped`) };
  const define = async (run: Run): Promise<Layout> => {
    const listed = await listing.files(run);
    const files =
      format.splittable === false ? listed.map((file) => ({ ...file, splittable: false })) : listed;
    const splits = await listing.splits(run, files);
    const surveying = { ...run, origin: { ...origin, label: `${origin.label} (finding records)` } };
    const hints = await hintsFor(surveying, format, args, splits);
    const data = splits.map((split) => ({ split, hint: hints.get(split) }));
    return leaf(call(origin, "read", args), data, { files: files.map(({ path }) => path) });
  };
  return new Lineage(driver, origin, [], define, /hadoopFile$/i.test(origin.operator) ? 1 : 2);
}

export function builtInFile(
  driver: Driver,
  operator: string,
  name: FormatName,
  paths: Paths,
  given?: number | AllOptions,
): Lineage {
  const origin = originOf(operator);
  const names: readonly string[] = FORMAT_OPTIONS[name];
  const listing = new Listing(
    operator,
    paths,
    given,
    names.includes("badRecords") ? [...names, "skipped"] : names,
  );
  const options = Object.fromEntries(
    Object.entries(listing.options).filter(([option]) => names.includes(option)),
  );
  const args = { format: name, options: new Shipped(options, `${operator}'s options`) };
  return splitSource(driver, origin, listing, createFormat(name, options), args);
}

export function customFile(
  driver: Driver,
  paths: Paths,
  format: InputFormat<unknown>,
  given?: number | AllOptions,
): Lineage {
  const origin = originOf("formatFile");
  checkArgument(
    typeof format?.read === "function",
    "formatFile",
    "format",
    "an InputFormat, with a read method",
    format,
  );
  const listing = new Listing("formatFile", paths, given, ["skipped"]);
  return splitSource(driver, origin, listing, format, { format: new Shipped(format, "formatFile's format") });
}

export function wholeFiles(
  driver: Driver,
  operator: "wholeTextFiles" | "binaryFiles",
  paths: Paths,
  given?: number | AllOptions,
): Lineage {
  const origin = originOf(operator);
  const isText = operator === "wholeTextFiles";
  const listing = new Listing(operator, paths, given, isText ? ["encoding", "invalidBytes"] : []);
  const { encoding, invalidBytes } = listing.options;
  const decoding = isText ? { encoding, invalidBytes } : undefined;
  // Checks the options now, as the other sources do.
  createFormat("text", decoding);
  const define = async (run: Run): Promise<Layout> => {
    const files = (await listing.files(run)).map(({ path, length }) => ({ path, length }));
    const packs = packFiles(files, await listing.minPartitions(run));
    return leaf(call(origin, "readWhole", { decoding }), packs, { files: files.map(({ path }) => path) });
  };
  return new Lineage(driver, origin, [], define, isText ? 2 : 1);
}
