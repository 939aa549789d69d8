import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copyValue, createCodec } from "../../src/codec/index.js";
import { byName, cloneable, graphSamples, Point, tree, treeSamples } from "./values.js";

const codec = createCodec(byName);
const print = (value) => inspect(value, { depth: null, maxArrayLength: null });

function nested(depth, wrap) {
  let value = null;
  for (let i = 0; i < depth; i++) value = wrap(value);
  return value;
}

describe.each([
  ["encode", (records) => codec.decode(codec.encode(records))],
  ["encodePairs", (records) => codec.decodePairs(codec.encodePairs(records, records)).values],
  ["copyValue", (records) => records.map(copyValue)],
])("%s", (_, roundTrip) => {
  test("keeps what structuredClone keeps, in order", () => {
    fc.assert(
      fc.property(fc.array(cloneable), (records) => {
        expect(print(roundTrip(records))).toBe(print(structuredClone(records)));
      }),
      { numRuns: 300 },
    );
  });

  test("keeps classes and null prototypes at any depth", () => {
    fc.assert(
      fc.property(fc.array(tree, { size: "medium" }), fc.boolean(), (trees, asGraph) => {
        const records = asGraph ? trees.map((value) => [value, /graph/]) : trees;
        deepStrictEqual(roundTrip(records), records);
      }),
    );
  });

  test("keeps every kind of value, alone, together and once its shape is compiled", () => {
    const samples = [...treeSamples(), ...graphSamples()];
    for (const records of [treeSamples(), samples, ...samples.flatMap((s) => [[s], Array(300).fill(s)])]) {
      deepStrictEqual(roundTrip(records), records);
    }
  });

  test("takes any text as a key", () => {
    for (const key of [
      "__proto__",
      "constructor",
      '"]; throw 1; //',
      "\u2028\\",
      "\ud800",
      "",
      "4294967294",
    ]) {
      for (const prototype of [Object.prototype, null, Point.prototype]) {
        const records = Array(300).fill(Object.setPrototypeOf({ [key]: { a: 1 } }, prototype));
        const copy = roundTrip(records).at(-1);
        expect(Object.entries(copy)).toEqual([[key, { a: 1 }]]);
        expect(Object.getPrototypeOf(copy)).toBe(prototype);
      }
    }
  });

  test("tells apart rows that differ from a compiled shape", () => {
    for (const odd of [{ y: 1, x: 2 }, { x: 1 }, { x: 1, y: 2, z: 3 }, new Point(1, 2), null, [1, 2]]) {
      const records = [...Array(300).fill({ x: 1, y: 2 }), odd];
      expect(print(roundTrip(records))).toBe(print(records));
    }
  });

  test("keeps a hole that a named property makes up for, and the properties of a match", () => {
    const records = [Object.assign(new Array(1), { a: 1 }), /(?<n>b)/.exec("abc"), new Array(2 ** 32 - 1)];
    for (const record of records) expect(print(roundTrip([record])[0])).toBe(print(record));
  });

  test("keeps the stack, cause and code of an error from Node", () => {
    for (const fail of [() => readFileSync(""), () => Buffer.alloc(-1)]) {
      expect.assertions(2);
      try {
        fail();
      } catch (error) {
        const { name, message, stack, code } = error;
        expect(roundTrip([error])[0]).toMatchObject({ name, message, stack, code });
      }
    }
  });

  test("reads values from another realm as the built-ins they are", () => {
    const record = runInNewContext("({ a: [1], m: new Map([[1, new Date(0)]]) })");
    deepStrictEqual(roundTrip([record]), [{ a: [1], m: new Map([[1, new Date(0)]]) }]);
  });

  test("keeps sharing within a record, and never between records", () => {
    fc.assert(
      fc.property(fc.array(fc.array(fc.nat(200), { maxLength: 30, size: "max" })), (picks) => {
        const pool = Array.from({ length: 201 }, (_, i) => [{ i }, [i], new Date(i)][i % 3]);
        const copies = roundTrip(picks.map((row) => row.map((i) => pool[i])));
        const firstPlaces = (row) => row.map((item) => row.indexOf(item));
        expect(copies.map(firstPlaces)).toEqual(picks.map(firstPlaces));
        const distinct = picks.reduce((sum, row) => sum + new Set(row).size, 0);
        expect(new Set([...copies.flat(), ...pool]).size).toBe(distinct + pool.length);
      }),
    );
  });

  test("keeps a graph with 2^200 paths small", () => {
    const [copy] = roundTrip([nested(200, (inner) => ({ left: inner, right: inner }))]);
    expect(copy.left.left).toBe(copy.right.right);
  });

  test("keeps 100,000 levels and refuses more", () => {
    const list = nested(100_000, (next) => ({ next }));
    let length = 0;
    for (let node = roundTrip([list])[0]; node; node = node.next) length++;
    expect(length).toBe(100_000);
    expect(() => roundTrip([[list]])).toThrow(/^.{1,400} is nested more than 100000 levels deep/);
  });

  class Secret {
    #value = 1;
    get value() {
      return this.#value;
    }
  }

  test.each([
    [{ a: [0, () => 1] }, ".a[1] is a function"],
    [{ "b c": Symbol("s") }, '["b c"] is a symbol'],
    [[1, Promise.resolve()], "[1] is a promise; use mapAsync"],
    [new Map([["k", [1].values()]]), ".get('k') is an iterator"],
    [[(function* () {})()], "[0] is an iterator"],
    [[(async function* () {})()], "[0] is an iterator"],
    [new Set([new WeakMap()]), ".values()[0] is an instance of WeakMap"],
    [new Point(new URL("file:///a"), 1), ".x is an instance of URL"],
    [[new Blob([])], "[0] is an instance of Blob"],
    [[new Intl.Collator()], "[0] is an instance of Collator"],
    [[new (class extends Secret {})()], "[0] is an instance of Secret, whose #private"],
  ])("refuses what cannot be copied, and says where (%#)", (record, message) => {
    const refusal = { name: "TypeError", retryable: false, message: expect.stringContaining(message) };
    expect(() => roundTrip([1, record])).toThrow(expect.objectContaining(refusal));
  });
});
