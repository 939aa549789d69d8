import type { BlockWriter } from "./block-writer.js";
import { tagOfPrimitive } from "./mixed-columns.js";
import { writeStrings } from "./strings.js";
import { Tag } from "./tags.js";

/** Writes a column whose rows are primitives of one type. Returns false, having written nothing, if not. */
export function writePrimitives(out: BlockWriter, rows: readonly unknown[]): boolean {
  const tag = tagOfPrimitive(rows[0]);
  if (tag === Tag.Float) return writeNumbers(out, rows);
  if (tag === Tag.String) {
    for (let i = 1; i < rows.length; i++) if (typeof rows[i] !== "string") return false;
    out.byte(tag);
    writeStrings(out, rows as string[]);
    return true;
  }
  const type = typeof rows[0];
  for (let i = 1; i < rows.length; i++) {
    if (tag === Tag.Null ? rows[i] !== null : typeof rows[i] !== type) return false;
  }
  out.byte(tag);
  if (tag === Tag.Boolean) for (let i = 0; i < rows.length; i++) out.byte(rows[i] ? 1 : 0);
  // Hexadecimal converts in linear time, however long the number.
  if (tag === Tag.BigInt)
    writeStrings(
      out,
      (rows as bigint[]).map((row) => row.toString(16)),
    );
  return true;
}

function writeNumbers(out: BlockWriter, rows: readonly unknown[]): boolean {
  let allIntegers = true;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (typeof row !== "number") return false;
    if ((row | 0) !== row || Object.is(row, -0)) allIntegers = false;
  }
  out.byte(allIntegers ? Tag.Integer : Tag.Float);
  if (allIntegers) out.integers(rows as number[]);
  else out.floats(rows as number[]);
  return true;
}
