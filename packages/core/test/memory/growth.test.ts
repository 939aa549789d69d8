import { beforeEach, expect, test, vi } from "vitest";
import { Flow } from "../../src/runtime/flow/flow.js";
import { aggregate } from "../../src/runtime/spilling/aggregation.js";
import { PairRouter } from "../../src/runtime/spilling/pair-router.js";
import { upTo } from "../support/context.js";

/** The cost of a count is in step with its result. */
const counted = vi.hoisted(() => ({ bytes: 0 }));

vi.mock("../../src/codec/estimate-size.js", async (importOriginal) => {
  const original = await importOriginal();
  const estimateSize = (...args) => {
    const bytes = original.estimateSize(...args);
    counted.bytes += bytes;
    return bytes;
  };
  return { ...original, estimateSize };
});

beforeEach(() => {
  counted.bytes = 0;
});

/** Has memory for anything. */
const task = { reserve: () => ({ limit: 2 ** 40, resize: () => true }) };

function fold(pairs, folding) {
  const spec = { task, operator: "aggregateByKey", mergeCombiners: folding.merge };
  return [...new Flow(aggregate(spec, [new Flow([pairs])], folding)).batches()].flat();
}

test("400,000 words in two object combiners are each visited a few times", () => {
  const pairs = upTo(400_000).map((n) => [n % 2, `word${n}`]);
  const merge = (words, word) => Object.assign(words, { [word]: 1 });
  const combiners = fold(pairs, { create: (word) => merge({}, word), merge });
  expect(combiners.map(([, words]) => Object.keys(words).length)).toEqual([200_000, 200_000]);
  const held = 400_000 * 75;
  expect(counted.bytes).toBeGreaterThan(held / 4);
  expect(counted.bytes).toBeLessThan(3 * held);
});

test("the sum of 2 million strings is measured, and so copied, a few times over", () => {
  const pairs = upTo(2e6).map((n) => [0, `${n % 10}`]);
  const [[, text]] = fold(pairs, { create: String, merge: (a, b) => a + b });
  expect(text).toBe("0123456789".repeat(200_000));
  expect(counted.bytes).toBeGreaterThan(text.length / 4);
  expect(counted.bytes).toBeLessThan(12 * text.length);
});

test("combiners that have stopped growing cost each merge at most one visit", () => {
  const pairs = upTo(1e6).map((n) => [n % 1000, n]);
  fold(pairs, { create: () => new Array(500).fill(0), merge: (sums) => sums });
  expect(counted.bytes).toBeLessThan(8 * 1e6 + 2 * 1000 * 4100);
});

test("a map task with one record does the same work for 50,000 reduce partitions as for 10", () => {
  const visitsFor = (destination) => {
    const emitted = [];
    const router = new PairRouter(task, (_, to) => emitted.push(to));
    let visits = router.pending.length;
    router.pending = new Proxy(router.pending, {
      get(batches, index) {
        visits++;
        return batches[index];
      },
    });
    router.add(destination, "key", 1);
    router.flush();
    expect(emitted).toEqual([destination]);
    return visits;
  };
  expect(visitsFor(49_999)).toBe(visitsFor(9));
});

test.each([
  ["an array", () => upTo(1e5)],
  ["a Map", () => new Map(upTo(1e5).map((n) => [n, n]))],
])("records that share %s of 100,000 items are batched without a visit to each item", (_, create) => {
  let visits = 0;
  const shared = new Proxy(create(), {
    get(target, key) {
      const value = target[key];
      visits += typeof value === "function" ? 1e5 : 1;
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
  const flow = new Flow([upTo(100).map((n) => ({ n, shared }))]).through({ code: "NEXT", bindings: {} });
  expect([...flow.batches()].flat().map(({ n }) => n)).toEqual(upTo(100));
  expect(visits).toBeLessThan(1000);
});
