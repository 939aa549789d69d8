import { expect, onTestFinished, test, vi } from "vitest";
import { observe, sharedContext, testContext, upTo } from "../support/context.js";

const sc = sharedContext();
const partitions = (count: number) => sc.range(0, count, 1, count);
const prices = new Map(upTo(200_000).map((i) => [i, i]));

async function warningsOf(action: () => Promise<unknown>, context = sc) {
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  return (await observe(context, action)).ofType("warning").map(({ message }) => message);
}

test("a large Map that many partitions copy is named once, with its operator's place", async () => {
  const small = new Set([1]);
  const priceOf = (id: number) => prices.get(id);
  const warnings = await warningsOf(() =>
    partitions(22)
      .map((id) => small.has(id) || priceOf(id))
      .count(),
  );
  expect(warnings).toHaveLength(1);
  expect(warnings[0]).toMatch(
    /^map at large-captures\.test\.ts:\d+ captures prices, .*sc\.broadcast\(prices\)/,
  );
});

test.each([
  ["Set", () => new Set(upTo(50_000)), 170],
  ["array", () => upTo(200_000), 42],
  ["object", () => Object.fromEntries(upTo(50_000).map((i) => [i, i])), 34],
  ["typed array", () => new Uint8Array(8e6), 130],
])("so is a large %s, counted over jobs and within a task", async (_, make, copies) => {
  // Of its own, because a context warns once of a line and a variable.
  const own = testContext();
  const lookup = { nested: [make()] };
  const half = own
    .range(0, copies / 2, 1, copies / 2)
    .filter(() => lookup.nested.length > 0)
    .coalesce(2);
  expect(await warningsOf(() => half.count(), own)).toEqual([]);
  expect(await warningsOf(() => half.count(), own)).toEqual([expect.stringContaining("captures lookup,")]);
});

test("few copies, a small value, a broadcast and a class's own values are not warned of", async () => {
  const small = new Map(upTo(1000).map((i) => [i, i]));
  const shared = sc.broadcast(prices);
  class Catalogue {
    priceOf(id: number) {
      return prices.get(id);
    }
  }
  const warnings = await warningsOf(async () => {
    await partitions(4)
      .map((id) => prices.get(id))
      .count();
    await partitions(100)
      .map((id) => prices.get(id))
      .first();
    await partitions(100)
      .map((id) => [small.get(id), shared.value.get(id), new Catalogue().priceOf(id)])
      .count();
  });
  expect(warnings).toEqual([]);
});
