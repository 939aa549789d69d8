import fc from "fast-check";
import { expect, test } from "vitest";
import { explainSplitSize, getNewApiSplits, getOldApiSplits, packFiles } from "../src/index.js";
import { vectors } from "./support.js";

test("every recorded case gives Hadoop's splits", () => {
  for (const { api, files, splits, ...options } of vectors("splits")) {
    expect((api === "old" ? getOldApiSplits : getNewApiSplits)(files, options)).toEqual(splits);
  }
});

test("splits tile each file and keep the 1.1 rule", () => {
  const file = fc.record({ length: fc.nat(3000), blockSize: fc.integer({ min: 5, max: 900 }) });
  const rule = fc.record({
    api: fc.constantFrom("old", "new"),
    numSplits: fc.nat(40),
    minSize: fc.nat(50),
    maxSize: fc.nat(2000),
  });
  fc.assert(
    fc.property(fc.array(file, { maxLength: 4 }), rule, (sizes, rule) => {
      const files = sizes.map((size, i) => ({ ...size, path: `f${i}` }));
      const splits = (rule.api === "old" ? getOldApiSplits : getNewApiSplits)(files, rule);
      for (const { path, length, splitSize } of explainSplitSize(files, rule).files) {
        const own = splits.filter((split) => split.path === path);
        const last = own[own.length - 1];
        expect(own.map((split) => split.start)).toEqual(own.map((_, i) => i * splitSize));
        expect(own.slice(0, -1).every((split) => split.length === splitSize)).toBe(true);
        expect(last.start + last.length).toBe(length);
        expect(last.length / splitSize).toBeLessThanOrEqual(1.1);
        if (own.length > 1) expect((last.length + splitSize) / splitSize).toBeGreaterThan(1.1);
      }
    }),
  );
});

test("the working names the bound that decided", () => {
  const files = [
    { path: "a", length: 60 },
    { path: "b", length: 30, blockSize: 8 },
    { path: "c.gz", length: 10, splittable: false },
  ];
  const decided = (rule) => explainSplitSize(files, rule).files.map((f) => `${f.decidedBy} ${f.splitSize}`);
  expect(explainSplitSize(files, { api: "old", numSplits: 8 })).toMatchObject({
    totalSize: 100,
    goalSize: 12,
  });
  expect(decided({ api: "old", numSplits: 8 })).toEqual(["goalSize 12", "blockSize 8", "unsplittable 10"]);
  expect(decided({ api: "new", minSize: 9, maxSize: 20 })).toEqual([
    "maxSize 20",
    "minSize 9",
    "unsplittable 10",
  ]);
});

test("absurd counts and sizes are refused", () => {
  expect(() => getNewApiSplits([{ path: "a", length: 1e12 }], { maxSize: 1 })).toThrow(/limit of 1000000/);
  expect(() => getOldApiSplits([], { numSplits: 1.5 })).toThrow(/numSplits must be a whole number/);
  expect(() => getNewApiSplits([{ path: "a", length: -1 }])).toThrow(/length of a/);
});

test("small files are packed in order into few partitions", () => {
  const files = Array.from({ length: 5000 }, (_, id) => ({ id, length: 10 }));
  expect(packFiles(files, 3).map((pack) => pack.length)).toEqual([1667, 1667, 1666]);
  expect(packFiles(files, 3).flat()).toEqual(files);
  expect(packFiles([{ length: 0 }, { length: 0 }], 2)).toHaveLength(1);
  expect(packFiles([], 2)).toEqual([]);
});
