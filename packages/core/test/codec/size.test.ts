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

const ORDINARY = { enumerable: true, writable: true, configurable: true };
const text = (i) => Buffer.from(`user-${i}@example.com`).toString();

test.each([
  ["pairs", (i) => [text(i), i]],
  ["objects", (i) => ({ id: i, name: text(i), price: i + 0.5, at: new Date(i) })],
  ["vectors", (i) => new Array(40).fill(i + 0.5)],
  ["maps", (i) => new Map([1, 2, 3, 4, 5].map((k) => [k, text(i + k)]))],
  ["wide text", (i) => Buffer.from("語".repeat(40 + (i % 9))).toString()],
  ["objects with whole-number keys", (i) => Object.defineProperty({}, 90, { value: i, ...ORDINARY })],
  ["a few large among many small", (i) => (i % 10_000 === 77 ? Buffer.alloc(9e5, "x").toString() : i)],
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

test("a value that is reached many times counts once", () => {
  const large = Buffer.alloc(1e6);
  expect(estimateSize(Array.from({ length: 1000 }, () => ({ large })))).toBeLessThan(1.1e6);
});

test("an array with one item at index 4 billion is small", () => {
  expect(estimateSize(Object.assign([], { 4e9: "x".repeat(1000) }))).toBeLessThan(2000);
});

test.each([
  ["an error", (text) => new Error(text)],
  ["a match", (text) => /x/.exec(text)],
  ["a property name", (text) => ({ [text]: 1 })],
  ["a bigint", (text) => 256n ** BigInt(text.length)],
])("%s counts the megabyte that it holds", (_, hold) => {
  expect(estimateSize(hold("x".repeat(1e6)))).toBeGreaterThan(1e6);
});
