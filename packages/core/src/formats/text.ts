import { type InspectOptions, inspect } from "node:util";
import { kindOf } from "../codec/kinds.js";
import { lineEncoder, type RecordEncoder, wellFormed } from "./encoder.js";
import { findJsonLoss } from "./json.js";

const IN_FULL: InspectOptions = {
  depth: null,
  maxArrayLength: null,
  maxStringLength: null,
  breakLength: Infinity,
  compact: true,
};

/**
 * A line per record. Primitives, flat arrays and classes with a `toString` read as `String` gives them and
 * dates as ISO text. The rest is JSON or, where JSON would lose something, as `console.log` shows it.
 */
export function textEncoder(): RecordEncoder {
  return lineEncoder((record) =>
    wellFormed(typeof record === "string" ? record : toLine(record), record, "text"),
  );
}

function toLine(record: unknown): string {
  if (isPrimitive(record)) return String(record);
  if (Array.isArray(record) && record.every(isPrimitive)) return record.join(",");
  if (record instanceof Date) return record.toJSON() ?? String(record);
  if (hasOwnText(record as object)) return String(record);
  return findJsonLoss(record, 0) ? inspect(record, IN_FULL).replace(/\n\s*/g, " ") : JSON.stringify(record);
}

function isPrimitive(value: unknown): boolean {
  return typeof value !== "object" || value === null;
}

function hasOwnText(record: object): boolean {
  const { base, prototype } = kindOf(record);
  const isInstance = base === "Object" && Boolean(prototype);
  return isInstance && typeof record.toString === "function" && record.toString !== Object.prototype.toString;
}
