import fc from "fast-check";
import { expect, test } from "vitest";
import { itemReader } from "../src/codec/index.js";
import { codec } from "../src/codec/record-codec.js";
import { KeySample } from "../src/runtime/watching/key-sample.js";

const RECORDS = 500_000;

function sampleOf(keyAt: (index: number) => unknown, blockSize: number) {
  const sample = new KeySample({ operator: "join", isBroadcast: false }, 1, () => {});
  for (let start = 0; start < RECORDS; start += blockSize)
    sample.addAll(Math.min(blockSize, RECORDS - start), (index) => keyAt(start + index));
  return sample.result();
}

test.each([
  ["every 16th", (i) => i % 16 === 0, 1 / 16],
  ["every other", (i) => i % 2 === 1, 0.5],
  ["the first fifth", (i) => i < RECORDS / 5, 0.2],
  ["the last fifth", (i) => i >= RECORDS * 0.8, 0.2],
])("a key on %s of the records is found with its share, however the blocks are cut", (_, isHot, share) => {
  const keyAt = (i: number) => (isHot(i) ? ["hot", 1] : [`k${i}`, 1]);
  const { seen, top } = sampleOf(keyAt, 2048);
  expect([seen, top.text]).toEqual([RECORDS, "[ 'hot', 1 ]"]);
  expect(Math.abs(top.records / RECORDS - share)).toBeLessThan(0.02);
  expect(sampleOf(keyAt, 7).top).toEqual(top);
});

test("even keys, and keys without a hash, have no top", () => {
  expect(sampleOf((i) => i % 100, 2048).top).toBeUndefined();
  expect(sampleOf(() => new Map(), 2048).top).toBeUndefined();
});

test("single keys are read from a block as they were written", () => {
  const key = fc.oneof(fc.string(), fc.string({ unit: "grapheme" }), fc.constant("long".repeat(3000)));
  fc.assert(
    fc.property(fc.array(fc.tuple(key, fc.boolean()), { minLength: 1, maxLength: 40 }), (rows) => {
      const keys = rows.map(([text]) => text);
      const block = codec.encodePairs(
        keys,
        keys.map((_, i) => i),
      );
      const read = itemReader(block, codec.locatePairs(block).keys);
      for (const [i, [text, isRead]] of rows.entries()) if (isRead) expect(read(i)).toBe(text);
    }),
  );
});
