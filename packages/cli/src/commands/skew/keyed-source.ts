import type { RDD, SparkContext } from "@rdd-ts/core";
import { listFiles } from "@rdd-ts/input-format";
import { BadUsage, Failure } from "../../ui/errors.js";
import { shortened } from "../../ui/format.js";
import { sourcePaths } from "../source-paths.js";
import type { SkewFlags } from "./flags.js";
import { keyReader } from "./key-reader.js";

type Format = NonNullable<SkewFlags["format"]>;

export interface KeyedSource {
  /** A pair per record. Its key is `null` if the record has none. */
  readonly pairs: RDD<[unknown, number]>;
  /** The error for a key that no record has. */
  noSuchKey(): Promise<Failure>;
}

function formatByName(path: string): Format {
  if (/\.[ct]sv(\.gz(ip)?)?$/i.test(path)) return "csv";
  return /\.(jsonl?|ndjson)(\.gz(ip)?)?$/i.test(path) ? "json" : "text";
}

/** `undefined` for no files. A cluster's files are not listed: their paths must tell. */
async function formatOfFiles(paths: string | readonly string[]): Promise<Format | undefined> {
  const isRemote = [paths].flat().some((path) => /^(?!file:)\w{2,}:\//.test(path));
  const names = isRemote ? [paths].flat() : (await listFiles(paths)).map(({ path }) => path);
  const formats = [...new Set(names.map(formatByName))];
  if (formats.length < 2) return formats[0];
  throw new BadUsage(`the files' names suggest ${formats.join(" and ")}; choose one with --format`);
}

function checkFields(fields: readonly string[], format: Format): void {
  if (format === "csv" && fields.length === 0) throw new BadUsage("name the key's column with --key");
  const named = format === "text" ? fields.find((field) => !/^[1-9]\d*$/.test(field)) : undefined;
  if (named === undefined) return;
  throw new BadUsage(
    `text has no field ${JSON.stringify(named)}; give a word's position from 1, or --format csv or json`,
  );
}

export async function keyedSource(
  sc: SparkContext,
  given: readonly string[],
  { key: fields = [], numeric = false, minPartitions, ...flags }: SkewFlags,
): Promise<KeyedSource> {
  const paths = sourcePaths(given);
  const format = flags.format ?? (await formatOfFiles(paths));
  if (format) checkFields(fields, format);
  const read: (paths: string | readonly string[], minPartitions?: number) => RDD<unknown> =
    sc[`${format ?? "text"}File`];
  const records = read.call(sc, paths, minPartitions);
  return {
    pairs: records.map(keyReader(format === "text", fields, numeric)),
    async noSuchKey(): Promise<Failure> {
      const first = shortened(JSON.stringify(await records.first()), 300);
      return new Failure(
        `no record has a value for --key ${fields.join(", ")}; the first record is ${first}`,
      );
    },
  };
}
