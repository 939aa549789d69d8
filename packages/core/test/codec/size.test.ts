import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { estimateSize } from "../../src/codec/index.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function heapUsed() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

const text = (i) => Buffer.from(`user-${i}@example.com`).toString();

test.each([
  ["pairs", (i) => [text(i), i]],
  ["objects", (i) => ({ id: i, name: text(i), price: i + 0.5, at: new Date(i) })],
  ["vectors", (i) => new Array(40).fill(i + 0.5)],
  ["maps", (i) => new Map([1, 2, 3, 4, 5].map((k) => [k, text(i + k)]))],
])("the estimate for %s is within 1.5 times their heap", (_, create) => {
  const before = heapUsed();
  const records = Array.from({ length: 50_000 }, (_, i) => create(i));
  const actual = heapUsed() - before;
  expect(Math.abs(Math.log(estimateSize(records) / actual))).toBeLessThan(Math.log(1.5));
});

test("cycles and graphs with 2^200 paths get an estimate", () => {
  const root = { self: null };
  let graph = root;
  for (let i = 0; i < 200; i++) graph = [graph, graph];
  root.self = root;
  expect(estimateSize(root)).toBeLessThan(100);
  expect(estimateSize(graph)).toBeLessThan(1e6);
});
