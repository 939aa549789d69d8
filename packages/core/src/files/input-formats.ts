import {
  csvFormat,
  type InputFormat,
  isGzipName,
  jsonLinesFormat,
  offsetTextFormat,
  type SplitInput,
  textFormat,
} from "@rdd-ts/input-format/internal";
import { checkArgument } from "../api/arguments.js";
import { codec } from "../codec/record-codec.js";
import { UsageError } from "../errors.js";
import { readObjectBlocks } from "../formats/index.js";

export interface ObjectFileOptions {
  /** The classes whose instances the files hold. A file stores only their names. @defaultValue none */
  readonly classes?: readonly (abstract new (
    ...args: never[]
  ) => unknown)[];
}

/** Reads by position from a split's chunks, and starts them again only where a read does not follow the last. */
function positioned(input: SplitInput): Parameters<typeof readObjectBlocks>[0] {
  let chunks: Iterator<Uint8Array> | undefined;
  let chunk: Uint8Array = new Uint8Array(0);
  let next = -1;
  return {
    read(into: Uint8Array, position: number): number {
      if (position < next || position > next + chunk.length || !chunks) {
        chunks = input.bytes(position, Infinity)[Symbol.iterator]();
        chunk = new Uint8Array(0);
        next = position;
      }
      chunk = chunk.subarray(position - next);
      while (chunk.length === 0) {
        const result = chunks.next();
        if (result.done) break;
        chunk = result.value;
      }
      const piece = chunk.subarray(0, into.length);
      into.set(piece);
      chunk = chunk.subarray(piece.length);
      next = position + piece.length;
      return piece.length;
    },
  };
}

function objectFormat(classes: Parameters<typeof readObjectBlocks>[2]): InputFormat<unknown> {
  return {
    read(input: SplitInput): Iterable<unknown[]> {
      // A gzip file is one split, which holds more bytes than its length says.
      const length = isGzipName(input.path) ? Infinity : input.length;
      return readObjectBlocks(positioned(input), { path: input.path, start: input.start, length }, classes);
    },
  };
}

const FORMATS = {
  text: textFormat,
  offsetText: offsetTextFormat,
  json: jsonLinesFormat,
  csv: csvFormat,
  object({ classes = [] }: ObjectFileOptions = {}): InputFormat<unknown> {
    const areClasses = Array.isArray(classes) && classes.every((each) => typeof each === "function");
    checkArgument(areClasses, "objectFile", "classes", "an array of classes", classes);
    return objectFormat(classes);
  },
  checkpoint: (): InputFormat<unknown> => objectFormat(codec),
};

export type FormatName = keyof typeof FORMATS;

const TEXT_OPTIONS = ["delimiter", "encoding", "invalidBytes"];

export const FORMAT_OPTIONS: Record<FormatName, readonly string[]> = {
  text: TEXT_OPTIONS,
  offsetText: TEXT_OPTIONS,
  json: [...TEXT_OPTIONS, "badRecords", "arrayRecords"],
  csv: [
    ...TEXT_OPTIONS,
    "badRecords",
    "header",
    "separator",
    "quote",
    "skipLines",
    "columns",
    "decimal",
    "trim",
  ],
  object: ["classes"],
  checkpoint: [],
};

/** Checks the options, and throws if one is invalid. */
export function createFormat(name: FormatName, options: object = {}): InputFormat<unknown> {
  try {
    return (FORMATS[name] as (options: object) => InputFormat<unknown>)(options);
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}
