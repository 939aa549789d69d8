import type { InputFormat, SplitInput } from "../input-format.js";
import { isSearchable, resolveEncoding } from "./encoding.js";
import { checkTextOptions, type TextOptions } from "./options.js";

/** Whether lines in this encoding can be found from the middle of a file. */
export function isSplittable({ encoding }: TextOptions): boolean {
  return isSearchable(resolveEncoding(encoding));
}

/** Reads lines, without their delimiters. */
export function textFormat(options: TextOptions = {}): InputFormat<string> {
  const text = checkTextOptions(options);
  return {
    splittable: isSplittable(text),
    *read(input: SplitInput): Iterable<string[]> {
      for (const batch of input.lines(text)) yield batch.lines;
    },
  };
}

/** Reads `[byteOffset, line]` records, as Hadoop's `TextInputFormat` does. */
export function offsetTextFormat(options: TextOptions = {}): InputFormat<[number, string]> {
  const text = checkTextOptions(options);
  return {
    splittable: isSplittable(text),
    *read(input: SplitInput): Iterable<[number, string][]> {
      for (const { lines, offsetOf } of input.lines(text)) yield lines.map((line, i) => [offsetOf(i), line]);
    },
  };
}
