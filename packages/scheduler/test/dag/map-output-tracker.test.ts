import { expect, test } from "vitest";
import { MapOutputTracker } from "../../src/dag/map-output-tracker.js";

const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

/** `written` has each map's reduce partitions, one for each block. */
function tracked(written: number[][]) {
  const tracker = new MapOutputTracker(() => {});
  const register = (map: number, reduces: number[]) => {
    const index = reduces.flatMap((reduce, block) => [reduce, block, 1]);
    tracker.registerMapOutput(1, map, `file-${map}`, { index, digest: "" });
  };
  tracker.registerShuffle(1);
  for (const map of upTo(written.length).reverse()) register(map, written[map]);
  return { tracker, register };
}

test.each([
  ["spread out", (map: number) => [(map * 7919) % 50_000]],
  ["all in the first", () => [0]],
  ["all in the last", () => [49_999]],
  ["empty", () => []],
])("finding the blocks of 50,000 reduce partitions, %s, visits each map a few times", (_, reducesOf) => {
  const written = upTo(300).map(reducesOf);
  const { tracker } = tracked(written);
  const { get } = Map.prototype;
  let visits = 0;
  let parts = 0;
  Map.prototype.get = function (key) {
    const value = get.call(this, key);
    if (value?.file) visits++;
    return value;
  };
  try {
    for (let reduce = 0; reduce < 50_000; reduce++) parts += tracker.partsFor(1, reduce).length;
  } finally {
    Map.prototype.get = get;
  }
  expect(parts).toBe(written.flat().length);
  expect(visits).toBeGreaterThanOrEqual(parts);
  expect(visits).toBeLessThanOrEqual(2 * written.length);
});

test.each([
  ["dense", 1],
  ["sparse", 20],
])("a %s shuffle's parts are in map order, and follow an output that is replaced", (_, stride) => {
  const written = [[0, 0, 2], [], [1, 2, 2], [0, 3]].map((reduces) => reduces.map((each) => each * stride));
  const { tracker, register } = tracked(written);
  const check = () => {
    for (const reduce of upTo(6 * stride)) {
      const parts = written.map((reduces, partition) => ({
        partition,
        file: `file-${partition}`,
        extents: reduces.flatMap((each, block) => (each === reduce ? [block, 1] : [])),
      }));
      expect(tracker.partsFor(1, reduce)).toEqual(parts.filter(({ extents }) => extents.length > 0));
    }
  };
  check();
  tracker.drop(1, (_, partition) => partition === 1);
  written[1] = [2 * stride, 5 * stride];
  register(1, written[1]);
  check();
});
