import fc from "fast-check";

export class Point {
  constructor(
    public x: unknown,
    public y: unknown,
  ) {}
}
export class Registry extends Map {
  label = "registry";
}
export class Path extends Array {}
export class ParseError extends Error {
  line = 7;
}

export const CLASSES = [Point, Registry, Path, ParseError];

export const byName = {
  describe: (prototype) => prototype.constructor.name,
  resolve: (name) => CLASSES.find((Class) => Class.name === name).prototype,
};

const anyText = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((c) => String.fromCharCode(c)) });

/** Values that `structuredClone` keeps exactly. */
export const cloneable = fc.anything({
  key: fc.oneof(fc.constantFrom("a", "b", "0", "__proto__", "toString", '"\\\n`'), fc.string()),
  maxDepth: 3,
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withSparseArray: true,
  withTypedArray: true,
});

/** Values that take the columnar path, with classes and few enough shapes for them to repeat. */
export const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.integer(), fc.nat(70_000), fc.double(), fc.string(), anyText, fc.boolean(), fc.bigInt()),
    fc.oneof(fc.constantFrom(null, undefined, -0), fc.date({ noInvalidDate: true }), fc.float64Array()),
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.tuple(tie("tree"), tie("tree")),
    fc.array(tie("tree"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("a", "b", "1", "__proto__", "x y"), tie("tree")),
    fc.tuple(tie("tree"), tie("tree")).map(([x, y]) => new Point(x, y)),
    fc.array(fc.tuple(fc.string(), tie("tree")), { maxLength: 3 }).map((entries) => new Map(entries)),
    fc.array(tie("tree"), { maxLength: 3 }).map((items) => new Set(items)),
  ),
}));

/** One value of every kind that the columnar path stores. The object file fixture holds these. */
export function treeSamples() {
  return [
    ...[undefined, null, true, false, 0, -0, 255, -7, 2 ** 31, 1.5, Number.NaN, -Infinity, 0n, -(2n ** 70n)],
    ...["", "café", "日本語 🙂", "\ud800 lone", "long ".repeat(10)],
    ...[[], ["a", 1], [1, 2, 3], [1, "a", [null]], {}, JSON.parse('{"__proto__":1,"b":{"c":[2]}}')],
    { bytes: [1, 255], shorts: [1, 2, 65_535], integers: [-1, 2, 2 ** 31 - 1], texts: ["a", "", "é"] },
    Object.assign(Object.create(null), { bare: true }),
    Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`k${i}`, i])),
    new Point(1, new Point("x", [])),
    ...[new Date(1e12), new Map([[{ k: 1 }, new Set([1, "a"])]]), Buffer.from("bytes")],
    ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array].map((Class) => Class.of(1, 2)),
    ...[Int32Array, Uint32Array, Float32Array, Float64Array].map((Class) => Class.of(1, 2)),
    ...[BigInt64Array.of(-1n), BigUint64Array.of(1n), new DataView(Uint8Array.of(1, 2).buffer)],
  ];
}

/** One value of every kind that needs the graph form. The object file fixture holds these. */
export function graphSamples() {
  const cycle = new Point(1, null);
  cycle.y = new Map([["back", [cycle]]]);
  const errors = [Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError, ParseError]
    .map((Class) => new Class("failed", { cause: 1 }))
    .concat(Object.assign(new AggregateError([1], "all failed"), { code: "E_ALL" }));
  for (const error of errors) error.stack = "a stack";
  return [
    ...[cycle, Object.assign(new Array(5), { 1: "only" }), Object.assign([1], { name: "n" }), /a\/b/giu],
    ...[Object(1), Object("s"), Object(false), Object(2n), Uint8Array.of(1, 2).buffer],
    ...[new Registry([[1, 2]]), Path.from([1, 2]), ...errors],
  ];
}
