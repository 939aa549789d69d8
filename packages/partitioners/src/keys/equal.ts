import { classNameOf, descend, fieldsOf, Kind, kindOf, type RecordKey, type TypedArrayKey } from "./kind.js";

/**
 * Whether two keys have the same value. `0` equals `-0` and `NaN` equals `NaN`, but `1` is not `1n`. Arrays,
 * dates and typed arrays compare by content; objects by class name and own enumerable fields in any order.
 *
 * @throws TypeError if the answer depends on an object that cannot be a key.
 */
export function keysEqual(a: unknown, b: unknown): boolean {
  return equal(a, b, 0);
}

function equal(a: unknown, b: unknown, depth: number): boolean {
  if (a === b) return true;
  if (typeof a !== "object") return Number.isNaN(a) && Number.isNaN(b);
  return a !== null && typeof b === "object" && b !== null && objectsEqual(a, b, depth);
}

function objectsEqual(a: object, b: object, depth: number): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return tuplesEqual(a, b, descend(depth));
  const kind = kindOf(a);
  if (kind !== kindOf(b) || classNameOf(a) !== classNameOf(b)) return false;
  if (kind === Kind.Date) return Object.is((a as Date).getTime(), (b as Date).getTime());
  if (kind === Kind.TypedArray) return typedArraysEqual(a as TypedArrayKey, b as TypedArrayKey);
  return recordsEqual(a as RecordKey, b as RecordKey, descend(depth));
}

function tuplesEqual(a: readonly unknown[], b: readonly unknown[], depth: number): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!equal(a[i], b[i], depth)) return false;
  return true;
}

/** Apart from `tuplesEqual` so that the engine specialises that loop for ordinary arrays. */
function typedArraysEqual(a: TypedArrayKey, b: TypedArrayKey): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !Object.is(a[i], b[i])) return false;
  return true;
}

function recordsEqual(a: RecordKey, b: RecordKey, depth: number): boolean {
  const fields = fieldsOf(a);
  const otherFields = fieldsOf(b);
  if (fields.length !== otherFields.length) return false;
  for (let i = 0; i < fields.length; i++) {
    const field = fields[i];
    const shared = field === otherFields[i] || Object.prototype.propertyIsEnumerable.call(b, field);
    if (!shared || !equal(a[field], b[field], depth)) return false;
  }
  return true;
}
