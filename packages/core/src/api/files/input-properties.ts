// The properties of Spark and Hadoop that change what a source of files gives. Each is followed, or warned of.
import { type InputFile, parsePath, refuseKeysIn } from "@rdd-ts/input-format/internal";
import type { Driver } from "../driver/driver.js";
import { SparkProperties } from "../driver/spark-properties.js";

const HADOOP = "spark.hadoop.";
const INPUT = `${HADOOP}mapreduce.input.fileinputformat.`;

export const DELIMITER: string = `${HADOOP}textinputformat.record.delimiter`;
export const RECURSIVE: string = `${INPUT}input.dir.recursive`;
export const MIN_SIZE: string = `${INPUT}split.minsize`;
export const MAX_SIZE: string = `${INPUT}split.maxsize`;
export const IGNORE_EMPTY_SPLITS = "spark.hadoopRDD.ignoreEmptySplits";

const IGNORE_SUBFOLDERS = `${INPUT}input.dir.nonrecursive.ignore.subdirs`;
const PATH_FILTER = `${HADOOP}mapreduce.input.pathFilter.class`;
const MAX_LINE = `${HADOOP}mapreduce.input.linerecordreader.line.maxlength`;
const MIN_PER_NODE = `${MIN_SIZE}.per.node`;
const MIN_PER_RACK = `${MIN_SIZE}.per.rack`;

/** Names that Hadoop has deprecated, and still follows. */
const OLD_NAMES = {
  [RECURSIVE]: "mapred.input.dir.recursive",
  [MIN_SIZE]: "mapred.min.split.size",
  [MAX_SIZE]: "mapred.max.split.size",
  [PATH_FILTER]: "mapred.input.pathFilter.class",
  [MAX_LINE]: "mapred.linerecordreader.maxlength",
  [MIN_PER_NODE]: "mapred.min.split.size.per.node",
  [MIN_PER_RACK]: "mapred.min.split.size.per.rack",
};

/** What Hadoop's own files, such as `mapred-site.xml`, may set too. */
const HADOOP_KEYS = [DELIMITER, IGNORE_SUBFOLDERS, ...Object.keys(OLD_NAMES)];

/** How a source divides its files: into Hadoop's splits, into packs of whole files, or as Spark SQL does. */
export type Division = "splits" | "wholeFiles" | "columnar";

const FAILS = "such a file is an error. Name only the files to read";
const IN_ORDER = "files are packed in listing order, not by host. Use minPartitions";

/** What happens instead, for each property that is not followed. */
const UNFOLLOWED: readonly (readonly [key: string, divisions: readonly Division[], instead: string])[] = [
  [IGNORE_SUBFOLDERS, ["splits", "wholeFiles"], "a subdirectory is an error. Use a glob of the files"],
  [PATH_FILTER, ["splits", "wholeFiles"], "every file is read. Use a glob, or an array of paths"],
  [MAX_LINE, ["splits"], "long lines are read too. Drop them with filter"],
  [MIN_PER_NODE, ["wholeFiles"], IN_ORDER],
  [MIN_PER_RACK, ["wholeFiles"], IN_ORDER],
  ["spark.files.ignoreCorruptFiles", ["splits", "wholeFiles"], FAILS],
  ["spark.files.ignoreMissingFiles", ["splits", "wholeFiles"], FAILS],
  ["spark.sql.files.ignoreCorruptFiles", ["columnar"], FAILS],
  ["spark.sql.files.ignoreMissingFiles", ["columnar"], FAILS],
  ["spark.sql.files.maxPartitionNum", ["columnar"], "there may be more partitions. Use coalesce"],
];

/** Local files never pass through Hadoop, so they are listed without waiting for Spark to start. */
async function siteSettings({ backend }: Driver, paths: readonly string[]): Promise<Record<string, string>> {
  const { callHadoop } = backend.capabilities;
  if (!callHadoop || paths.every((path) => parsePath(path).scheme === "file")) return {};
  // This mistake need not wait for Spark either.
  paths.forEach(refuseKeysIn);
  const names = HADOOP_KEYS.map((key) => key.slice(HADOOP.length));
  const settings = Object.entries((await callHadoop("settings", names)) as Record<string, string>);
  return Object.fromEntries(settings.map(([name, value]) => [HADOOP + name, value]));
}

/** The properties for a source of `paths`. It warns of those that are set in vain. */
export async function inputProperties(
  driver: Driver,
  operator: string,
  paths: string | readonly string[],
  division: Division,
): Promise<SparkProperties> {
  const given = await driver.backend.capabilities.properties();
  const values =
    division === "columnar"
      ? {}
      : await siteSettings(driver, typeof paths === "string" ? paths.split(",") : paths);
  for (const [key, oldName] of Object.entries(OLD_NAMES))
    values[key] = given[HADOOP + oldName] ?? values[key];
  Object.assign(values, given);
  for (const [key, divisions, instead] of UNFOLLOWED) {
    const isOff = /^\s*(false|0|)\s*$/i.test(values[key] ?? "");
    if (!isOff && divisions.includes(division))
      driver.warnings.warn(`unfollowedProperty/${key}`, `${operator} does not follow ${key}: ${instead}.`);
  }
  return new SparkProperties(values);
}

/** Gives files the block size that a property sets for their file system, which has no blocks of its own. */
export function withBlockSizes<File extends InputFile>(files: File[], properties: SparkProperties): File[] {
  const sizes = new Map([
    ["file", properties.bytes(`${HADOOP}fs.local.block.size`, 1)],
    ["s3a", properties.bytes(`${HADOOP}fs.s3a.block.size`, 1)],
  ]);
  if (![...sizes.values()].some(Boolean)) return files;
  return files.map((file) => ({
    ...file,
    blockSize: sizes.get(parsePath(file.path).scheme) ?? file.blockSize,
  }));
}
