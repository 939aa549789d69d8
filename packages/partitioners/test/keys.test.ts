import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareKeys, hashCode, keysEqual, seededHash } from "../src/index.js";
import { anyKey, Point, Size, twin } from "./arbitraries.js";
import { isUniform, range } from "./support.js";

const runs = { numRuns: 2000 };

function expectSameKey(a, b) {
  expect([keysEqual(a, b), compareKeys(a, b)]).toEqual([true, 0]);
  expect([hashCode(a), seededHash(a, 7)]).toEqual([hashCode(b), seededHash(b, 7)]);
}

/** Groups keys as a hash table does, and gives the size of each group. */
function groupSizes(keys, hash) {
  const groups = [];
  for (const key of keys) {
    const group = groups.find(([first]) => hash(first) === hash(key) && keysEqual(first, key));
    if (group) group.push(key);
    else groups.push([key]);
  }
  return groups.map((group) => group.length);
}

describe("keys are values", () => {
  test("a key built differently is the same key", () => {
    fc.assert(
      fc.property(anyKey, (key) => expectSameKey(key, twin(key))),
      runs,
    );
  });

  test("the order of an object's fields does not matter, however many there are", () => {
    const anyRecord = fc.dictionary(fc.string(), fc.nat(), { maxKeys: 30, size: "max" });
    fc.assert(fc.property(anyRecord, (record) => expectSameKey(record, twin(record))));
  });

  test("hashes are int32s", () => {
    fc.assert(
      fc.property(anyKey, fc.integer(), (key, seed) => {
        for (const hash of [hashCode(key), seededHash(key, seed)]) expect(hash).toBe(hash | 0);
      }),
      runs,
    );
  });

  describe.each([hashCode, (key) => seededHash(key, 0)])("grouping by hash %#", (hash) => {
    test("equal tuples are one key, and so are nulls", () => {
      expect(groupSizes([[1, 2], null, [1, 2], null], hash)).toEqual([2, 2]);
    });

    test("0, -0, NaN and NaN are two groups of two, also when nested", () => {
      const otherNaN = new Float64Array(new BigUint64Array([0xfff8000000000123n]).buffer)[0];
      for (const wrap of [(x) => x, (x) => [x], (x) => [[1, x]], (x) => ({ x }), (x) => Float32Array.of(x)]) {
        expect(groupSizes([0, -0, Number.NaN, otherNaN].map(wrap), hash)).toEqual([2, 2]);
      }
    });

    test("different keys with one JVM hash code stay apart", () => {
      expect(hashCode("Aa")).toBe(hashCode("BB"));
      expect(groupSizes(["Aa", "BB", "Aa"], hash)).toEqual([2, 1]);
    });
  });

  test("keys from another realm equal their counterparts", () => {
    const foreign = runInNewContext("[{ a: [1] }, {}, new Date(5), new Uint8Array([1])]");
    expectSameKey(foreign, [{ a: [1] }, {}, new Date(5), Buffer.from([1])]);
  });

  test("a class is known by its name, as it must be in another process", () => {
    expectSameKey(runInNewContext("new (class Point { x = 1 })"), new Point({ x: 1 }));
  });

  test("a field named __proto__ is a field like any other", () => {
    expectSameKey(JSON.parse('{"__proto__": 1}'), JSON.parse('{"__proto__": 1}'));
    expect(keysEqual(JSON.parse('{"__proto__": {}}'), { other: {} })).toBe(false);
  });

  test("a class with only #private methods can be a key", () => {
    class Name {
      text = "a";
      #shout() {
        return this.text.toUpperCase();
      }
      toString() {
        return this.#shout();
      }
    }
    expectSameKey(new Name(), new Name());
  });
});

describe("the default ordering", () => {
  test("puts these different keys in this order, and seededHash tells them all apart", () => {
    const ascending = [
      ...[null, undefined, false, true],
      ...[-Infinity, -(2n ** 70n), -1, 0, 0n, 0.5, 1, 1n, 2 ** 53, 2n ** 53n + 1n, Infinity, Number.NaN],
      ...["", "\0", "1", "B", "a", "😀", "\uffff"],
      ...[new Date(0), new Date(1), new Date(Number.NaN)],
      ...[Int8Array.of(1), Uint8Array.of(), Uint8Array.of(1), Uint8Array.of(1, 0), Uint8Array.of(200)],
      ...[[], [null], [undefined], [1], [1, 2], [2], [10], [[]], [[1], 2], [[1, 2]]],
      ...[{}, { a: undefined }, { a: 1 }, { b: 2, a: 1 }, { a: 2, b: 1 }, { b: 0 }],
      ...[new Point({ a: 1 }), new Size({ a: 1 })],
    ];
    for (const [i, a] of ascending.entries()) {
      for (const [j, b] of ascending.entries()) {
        const found = [Math.sign(compareKeys(a, b)), keysEqual(a, b), seededHash(a, 0) === seededHash(b, 0)];
        expect(found, `keys ${i} and ${j}`).toEqual([Math.sign(i - j), i === j, i === j]);
      }
    }
  });

  test("is total, and ties exactly the keys that are equal and hash alike", () => {
    fc.assert(
      fc.property(fc.array(anyKey, { minLength: 8, maxLength: 16 }), fc.integer(), (keys, seed) => {
        const sorted = keys.map((key) => ({ key })).sort((a, b) => compareKeys(a.key, b.key));
        return sorted.every(({ key: a }, i) =>
          sorted.slice(i).every(({ key: b }) => {
            const order = Math.sign(compareKeys(a, b));
            const tied = order === 0;
            return (
              order <= 0 &&
              Math.sign(compareKeys(b, a)) === -order &&
              keysEqual(a, b) === tied &&
              keysEqual(b, a) === tied &&
              (seededHash(a, seed) === seededHash(b, seed)) === tied
            );
          }),
        );
      }),
      runs,
    );
  });
});

describe.each([
  ["small integers", (i) => i],
  ["multiples of 2^16", (i) => i * 65536],
  ["fractions", (i) => i / 8],
  ["words", (i) => i.toString(36)],
  [
    "strings with one JVM hash code",
    (i) =>
      i
        .toString(2)
        .padStart(16, "0")
        .replace(/./g, (bit) => ["Aa", "BB"][bit]),
  ],
  ["pairs", (i) => [i & 255, i >> 8]],
  ["objects", (i) => ({ x: i & 255, y: i >> 8 })],
])("seededHash of %s", (_name, makeKey) => {
  const keys = range(0, 2 ** 16).map(makeKey);
  const bucketCounts = (bucketOf) => {
    const counts = new Array(1024).fill(0);
    for (const key of keys) counts[bucketOf(key)]++;
    return counts;
  };

  test("fills a table evenly by its low or high bits, and rarely collides", () => {
    expect(isUniform(bucketCounts((key) => seededHash(key, 0) & 1023))).toBe(true);
    expect(isUniform(bucketCounts((key) => seededHash(key, 0) >>> 22))).toBe(true);
    expect(new Set(keys.map((key) => seededHash(key, 0))).size).toBeGreaterThan(keys.length - 6);
  });

  test.each([0, 1, 2])("is independent between seed %i and the next", (seed) => {
    const bucketOf = (key) => (seededHash(key, seed) & 31) * 32 + (seededHash(key, seed + 1) & 31);
    expect(isUniform(bucketCounts(bucketOf))).toBe(true);
  });
});

describe("a value that cannot be a key", () => {
  class Account {
    bank = "a";
    #id = Math.random();
    get id() {
      return this.#id;
    }
  }
  class Savings extends Account {}
  const ids = new WeakMap();
  class Handle {
    get id() {
      return ids.get(this);
    }
  }
  const cyclic = (container) => Object.assign(container, { 0: container, 1: container });
  const nested = (depth) => range(0, depth).reduce((inner, i) => (i % 2 ? [inner] : { inner }), 0);

  test.each([
    ["a Map", () => new Map(), /instance of Map.*sorted array/],
    ["a Set", () => new Set(), /instance of Set.*sorted array/],
    ["a RegExp", () => /a/, /instance of RegExp/],
    ["a promise", () => Promise.resolve(), /Promise.*await it/],
    ["an error", () => new Error("a"), /instance of Error/],
    ["a URL", () => new URL("file:///a"), /instance of URL/],
    ["a boxed number", () => Object(1), /instance of Number/],
    ["an ArrayBuffer", () => new ArrayBuffer(1), /use a Uint8Array/],
    ["a DataView", () => new DataView(new ArrayBuffer(1)), /use a Uint8Array/],
    ["#private state", () => new Account(), /Account.*#private fields/],
    ["inherited #private state", () => new Savings(), /Savings.*#private fields/],
    ["state in a WeakMap", () => new Handle(), /Handle.*no enumerable fields/],
    ["non-enumerable state", () => Object.defineProperty({}, "id", { value: 1 }), /no enumerable fields/],
    ["a symbol field", () => ({ a: 1, [Symbol.for("id")]: 1 }), /named by a symbol/],
    ["inherited fields", () => Object.create({ id: 1 }), /inherits fields/],
    ["a cyclic array", () => cyclic([]), /cyclic or nested more than 500 deep/],
    ["a cyclic object", () => cyclic({}), /cyclic or nested more than 500 deep/],
    ["deep nesting", () => nested(501), /cyclic or nested more than 500 deep/],
  ])("is refused, alone or inside a key: %s", (_name, make, message) => {
    for (const use of [hashCode, (key) => seededHash(key, 0), keysEqual, compareKeys]) {
      for (const wrap of [(key) => key, (key) => [1, { key }]]) {
        expect(() => use(wrap(make()), wrap(make()))).toThrow(TypeError);
        expect(() => use(wrap(make()), wrap(make()))).toThrow(message);
      }
    }
  });

  test.each([() => 1, Symbol("a")])("is refused when it is a function or a symbol: %#", (value) => {
    const message = `cannot use a ${typeof value} as a key`;
    expect(() => hashCode(value)).toThrow(message);
    expect(() => seededHash([value], 0)).toThrow(message);
    expect(() => compareKeys(value, 1)).toThrow(message);
  });

  test("nesting up to the limit is accepted", () => expectSameKey(nested(500), nested(500)));
});
