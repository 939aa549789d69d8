import fc from "fast-check";

export class Point {
  constructor(fields) {
    Object.assign(this, fields);
  }
}
export class Size extends Point {}

// Few distinct leaves, so that two keys drawn apart are often equal or nearly so.
const smallLeaf = fc.constantFrom(0, -0, 1, 0n, 1n, Number.NaN, 0.5, "", "Aa", "BB", true, null, undefined);
const leaf = fc.oneof(
  { arbitrary: smallLeaf, weight: 8 },
  fc.integer(),
  fc.double(),
  fc.bigInt(),
  fc.string({ unit: "binary", maxLength: 4 }),
  fc.boolean(),
  fc.date(),
  fc.uint8Array({ maxLength: 2, max: 1 }),
  fc.int8Array({ maxLength: 2, min: -1, max: 1 }),
  fc.array(fc.constantFrom(0, -0, Number.NaN), { maxLength: 2 }).map((items) => Float64Array.from(items)),
  fc.bigInt64Array({ maxLength: 2 }),
);

/** Any value that can be a key. */
export const anyKey = fc.letrec((tie) => ({
  key: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie("key"), { maxLength: 3 }), tie("record")),
  fields: fc.dictionary(fc.constantFrom("a", "b", "0", "constructor"), tie("key"), { maxKeys: 3 }),
  record: fc.oneof(
    tie("fields"),
    tie("fields").map((fields) => new Point(fields)),
    tie("fields").map((fields) => new Size(fields)),
  ),
})).key;

export const anySeed = fc.oneof(fc.maxSafeInteger(), fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }));

/** An equal key that is built differently: zeros negated, fields reversed, bytes in a Buffer. */
export function twin(key) {
  if (key === 0) return -key;
  if (typeof key !== "object" || key === null) return key;
  if (key instanceof Date) return new Date(key.getTime());
  if (key instanceof Uint8Array) return Buffer.from(key);
  if (Array.isArray(key) || ArrayBuffer.isView(key)) return key.map(twin);
  const fields = Object.entries(key).map(([name, value]) => [name, twin(value)]);
  const prototype = key instanceof Point ? Object.getPrototypeOf(key) : Object.prototype;
  return Object.setPrototypeOf(Object.fromEntries(fields.reverse()), prototype);
}
