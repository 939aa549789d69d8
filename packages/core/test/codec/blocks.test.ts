import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createCodec } from "../../src/codec/index.js";
import { byName, graphSamples, Point, tree, treeSamples } from "./values.js";

const codec = createCodec(byName);

test("either decoder reads either encoder's pairs", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(tree, fc.oneof(tree, fc.constant(/graph/)))), (pairs) => {
      const keys = pairs.map(([key]) => key);
      const values = pairs.map(([, value]) => value);
      deepStrictEqual(codec.decode(codec.encodePairs(keys, values)), pairs);
      deepStrictEqual(codec.decodePairs(codec.encode(pairs)), { keys, values });
    }),
  );
  expect(() => codec.decodePairs(codec.encode([[1, 2, 3]]))).toThrow("pair but found [ 1, 2, 3 ]");
  expect(() => codec.encodePairs([1], [])).toThrow("cannot pair 1 keys with 0 values");
});

test("equal records give equal bytes", () => {
  fc.assert(
    fc.property(fc.array(tree), (records) => {
      const block = codec.encode(records);
      deepStrictEqual(codec.encode(codec.decode(block)), block);
    }),
  );
  const [otherNaN] = new Float64Array(BigUint64Array.of(0xfff8_0000_0000_0001n).buffer);
  deepStrictEqual(codec.encode([otherNaN]), codec.encode([Number.NaN]));
});

test("a block may sit at any offset, and its memory may be reused after decoding", () => {
  const records = [treeSamples(), Array.from({ length: 20 }, (_, i) => i / 3)];
  for (const all of [records, [...records, graphSamples()]]) {
    const block = codec.encode(all);
    codec.encode(["overwrites the scratch buffer".repeat(100)]);
    for (let offset = 0; offset < 8; offset++) {
      const memory = new Uint8Array(offset + block.length);
      memory.set(block, offset);
      const decoded = codec.decode(memory.subarray(offset));
      memory.fill(0);
      deepStrictEqual(decoded, all);
    }
  }
});

test("blocks larger than the scratch buffer survive", () => {
  const records = Array.from({ length: 30_000 }, (_, i) => [`${i % 999 ? "a" : "語"}${i}`.repeat(9), i / 7]);
  deepStrictEqual(codec.decode(codec.encode(records)), records);
});

test("objects that all have different keys take space in proportion", () => {
  const records = Array.from({ length: 5000 }, (_, i) => ({ [`a${i}`]: i, [`b${i}`]: i }));
  const block = codec.encode(records);
  expect(block.length).toBeLessThan(JSON.stringify(records).length);
  deepStrictEqual(codec.decode(block), records);
});

test("a class is named once in a block, and the registry may refuse it", () => {
  const records = [new Point(1, [new Point(2, 3)]), { p: new Point(4, 5) }];
  expect(Buffer.from(codec.encode(records)).toString("latin1").match(/Point/g)).toHaveLength(1);
  const describe = () => {
    throw new Error("cannot travel");
  };
  expect(() => createCodec({ ...byName, describe }).encode(records)).toThrow("cannot travel");
});

test("a getter may use the codec while its record is being encoded", () => {
  const record = {
    get inner() {
      return codec.decode(codec.encode(["inner"]));
    },
  };
  expect(codec.decode(codec.encode([["outer", record]]))).toEqual([["outer", { inner: ["inner"] }]]);
});

test("a block that is cut short or runs on is an error", () => {
  const block = codec.encode(graphSamples());
  for (let end = 0; end < block.length; end++) {
    expect(() => codec.decode(block.subarray(0, end))).toThrow("malformed block");
  }
  expect(() => codec.decode(Buffer.concat([block, Buffer.of(0)]))).toThrow("malformed block");
});
