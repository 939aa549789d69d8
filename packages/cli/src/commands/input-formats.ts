import { codecOf, type InputFile, isSequenceFile } from "@rdd-ts/input-format/internal";
import { BadUsage } from "../ui/errors.js";
import type { Format } from "./flags.js";
import type { InputAccess } from "./input-access.js";

const BY_NAME: [Format, RegExp][] = [
  ["csv", /\.[ct]sv$/i],
  ["json", /\.(jsonl?|ndjson)$/i],
  ["parquet", /\.(parquet|parq|pq)$/i],
  ["sequence", /\.seq$/i],
];

/** The format's mark, and a byte that text would not have. */
const PARQUET_START = Buffer.from("PAR1\x15");

export function formatByName(path: string): Format {
  const name = codecOf(path).extensions.length > 0 ? path.slice(0, path.lastIndexOf(".")) : path;
  return BY_NAME.find(([, pattern]) => pattern.test(name))?.[0] ?? "text";
}

/** Hadoop and Hive give their parts no extension, so the first such file speaks for the others. */
export async function formatsOf(files: readonly InputFile[], access: InputAccess): Promise<Format[]> {
  const filled = files.filter(({ length }) => length > 0);
  const named = new Set((filled.length > 0 ? filled : files).map(({ path }) => formatByName(path)));
  const unnamed = filled.find(({ path }) => formatByName(path) === "text");
  const found = unnamed && (await formatByContent(unnamed, access));
  return [...new Set(Array.from(named, (format) => (format === "text" && found ? found : format)))];
}

/** Gives `undefined` for no files. */
export function onlyFormat<F extends Format>(formats: readonly F[]): F | undefined {
  const distinct = [...new Set(formats)];
  if (distinct.length < 2) return distinct[0];
  throw new BadUsage(`the files' names suggest ${distinct.join(" and ")}; choose one with --format`);
}

async function formatByContent(file: InputFile, access: InputAccess): Promise<Format | undefined> {
  const head = Buffer.alloc(PARQUET_START.length);
  try {
    await access.peek(file, (source) => source.read(head, 0));
  } catch {
    // A file's splits are known without leave to read it, and a task that reads it says what is wrong.
    return undefined;
  }
  if (head.equals(PARQUET_START)) return "parquet";
  return isSequenceFile(head) ? "sequence" : undefined;
}
