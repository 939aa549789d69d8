import type { RDD, SparkContext } from "@rdd-ts/core";
import { inspectParquet } from "@rdd-ts/input-format/internal";
import { BadUsage, Failure } from "../../ui/errors.js";
import { shortened, toJson } from "../../ui/format.js";
import type { Format } from "../flags.js";
import { accessThrough } from "../hadoop-access.js";
import type { InputAccess } from "../input-access.js";
import { type Input, listInput, sourcePaths } from "../input-files.js";
import { onlyFormat } from "../input-formats.js";
import type { SkewFlags } from "./flags.js";
import { keyReader } from "./key-reader.js";

export interface KeyedSource {
  /** A pair per record. Its key is `null` if the record has none. */
  readonly pairs: RDD<[unknown, number]>;
  /** The error for a key that no record has. */
  noSuchKey(): Promise<Failure>;
}

const PAIR = ["key", "value"];

function checkFields(fields: readonly string[], format: Format): void {
  if ((format === "csv" || format === "parquet") && fields.length === 0)
    throw new BadUsage("name the key's column with --key");
  const missing = (isField: (field: string) => boolean): string | undefined =>
    JSON.stringify(fields.find((field) => !isField(field)));
  const word = format === "text" && missing((field) => /^[1-9]\d*$/.test(field));
  if (word)
    throw new BadUsage(`text has no field ${word}; give a word's position from 1, or --format csv or json`);
  const side = format === "sequence" && missing((field) => PAIR.includes(field));
  if (side) throw new BadUsage(`a sequence file has no field ${side}; give key or value`);
}

/** The columns that hold the fields. A name with a dot in it wins over a path. */
async function columnsOf(
  fields: readonly string[],
  { files: [first] }: Input,
  access: InputAccess,
): Promise<string[]> {
  const columns = (first?.partitionValues ?? []).map(([key]) => key);
  const isInDoubt = (field: string): boolean => field.includes(".") && !columns.includes(field);
  if (first && fields.some(isInDoubt))
    columns.push(
      ...(await access.peek(first, (source) => inspectParquet(first.path, first.length, source).columns())),
    );
  return [...new Set(fields.map((field) => (isInDoubt(field) ? field.split(".")[0] : field)))];
}

function recordsOf(
  sc: SparkContext,
  given: readonly string[],
  input: Input,
  columns: string[] | undefined,
  flags: SkewFlags,
): RDD<unknown> {
  const paths = sourcePaths(given);
  const { minPartitions, recursive, int64 } = flags;
  const { hivePartitioning } = input;
  const withFields = { minPartitions, recursive, hivePartitioning };
  // The other records have no fields, but are read from the same folders.
  const withoutFields = { minPartitions, recursive: recursive || hivePartitioning };
  switch (input.formats[0]) {
    case "csv":
      return sc.csvFile(paths, withFields) as RDD<unknown>;
    case "json":
      return sc.jsonFile(paths, withFields);
    case "parquet":
      return sc.parquetFile<unknown>(paths, { ...withFields, int64, columns });
    case "sequence":
      return sc.sequenceFile(paths, { ...withoutFields, int64 }) as RDD<unknown>;
    default:
      return sc.textFile(paths, withoutFields) as RDD<unknown>;
  }
}

export async function keyedSource(
  sc: SparkContext,
  paths: readonly string[],
  flags: SkewFlags,
): Promise<KeyedSource> {
  const access = accessThrough(sc);
  const input = await listInput(paths, flags, access);
  const format = onlyFormat(input.formats);
  const { key: fields = format === "sequence" ? ["key"] : [], numeric = false } = flags;
  if (format) checkFields(fields, format);
  const columns = format === "parquet" ? await columnsOf(fields, input, access) : undefined;
  const records = recordsOf(sc, paths, input, columns, flags);
  const members = format === "sequence" ? fields.map((field) => String(PAIR.indexOf(field))) : fields;
  return {
    pairs: records.map(keyReader(format === "text", members, numeric)),
    async noSuchKey(): Promise<Failure> {
      const first = shortened(toJson(await records.first()), 300);
      return new Failure(
        `no record has a value for --key ${fields.join(", ")}; the first record is ${first}`,
      );
    },
  };
}
