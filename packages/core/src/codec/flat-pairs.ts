// Finds the strings in a block of pairs without decoding them.
import { BlockReader } from "./block-reader.js";
import { locateStrings, type StringRun } from "./strings.js";
import { type ClassRegistry, Tag } from "./tags.js";

export type FlatColumn =
  | { readonly type: "string"; readonly runs: readonly StringRun[] }
  | { readonly type: "number"; readonly numbers: readonly number[] };

export interface FlatPairs {
  readonly count: number;
  readonly keys: FlatColumn;
  readonly values: FlatColumn;
}

/** Undefined unless the keys are all strings or all numbers, and so are the values. */
export function readFlatPairs(block: Uint8Array, classes: ClassRegistry): FlatPairs | undefined {
  const input = new BlockReader(block, classes);
  const count = input.count();
  if (count === 0 || input.byte() !== Tag.Tuple || input.count() !== 2) return undefined;
  const keys = readFlatColumn(input, count);
  const values = keys && readFlatColumn(input, count);
  return values && { count, keys, values };
}

function readFlatColumn(input: BlockReader, n: number): FlatColumn | undefined {
  const tag = input.byte();
  if (tag === Tag.String) return { type: "string", runs: locateStrings(input, n) };
  if (tag === Tag.Integer) return { type: "number", numbers: input.integers(n) };
  return tag === Tag.Float ? { type: "number", numbers: input.floats(n) } : undefined;
}

/** Decodes single items of a column, which must be asked for in ascending order. */
export function itemReader(block: Uint8Array, column: FlatColumn): (index: number) => string | number {
  if (column.type === "number") return (index) => column.numbers[index];
  const bytes = Buffer.from(block.buffer, block.byteOffset, block.length);
  let [run, runStart, next, offset] = [0, 0, 0, 0];
  return (index) => {
    while (index >= runStart + column.runs[run].lengths.length) {
      runStart += column.runs[run++].lengths.length;
      [next, offset] = [runStart, 0];
    }
    const { start, isWide, lengths } = column.runs[run];
    const width = isWide ? 2 : 1;
    for (; next < index; next++) offset += width * lengths[next - runStart];
    const from = start + offset;
    return bytes.toString(isWide ? "utf16le" : "latin1", from, from + width * lengths[index - runStart]);
  };
}
