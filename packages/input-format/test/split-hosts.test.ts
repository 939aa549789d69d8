import { expect, test } from "vitest";
import {
  getNewApiSplitHosts,
  getNewApiSplits,
  getOldApiSplitHosts,
  getOldApiSplits,
  listFiles,
} from "../src/index.js";

/** Blocks of 100 bytes, each from its topology paths. */
const blocksOn = (...replicas: string[][]) =>
  replicas.map((paths, i) => ({
    offset: 100 * i,
    length: 100,
    hosts: paths.map((path) => `${path.split(/[/:]/)[2]}.example`),
    topologyPaths: paths,
    cachedHosts: ["a.example", "elsewhere"],
  }));

const blocks = blocksOn(["/1/a:9866", "/2/b:9866"], ["/2/c:9866", "/2/d:9866"], ["/1/a:9866", "/3/e:9866"]);

test("a split within a block has that block's hosts, and those of them that cache it", () => {
  const hosts = { hosts: ["a.example", "b.example"], cachedHosts: ["a.example"] };
  expect(getOldApiSplitHosts(blocks, 10, 90)).toEqual(hosts);
  expect(getNewApiSplitHosts(blocks, 99)).toEqual(hosts);
});

test("across blocks the best rack comes before the best host, and a tie goes to the first named", () => {
  expect(getOldApiSplitHosts(blocks, 0, 300)).toEqual({ hosts: ["a", "b"], cachedHosts: [] });
  expect(getOldApiSplitHosts(blocks, 20, 260).hosts).toEqual(["c", "d"]);
});

test("the last block says how many hosts there are, even if it is lost", () => {
  expect(getOldApiSplitHosts(blocksOn(["/1/a", "/1/b"], ["/1/b"]), 0, 101).hosts).toEqual(["b"]);
  expect(getOldApiSplitHosts(blocksOn(["/1/a"], []), 0, 200).hosts).toEqual([]);
});

test("only the splits of files with block locations have hosts", () => {
  const files = [
    { path: "plain", length: 5 },
    { path: "empty", length: 0, blockLocations: [] },
    { path: "whole.gz", length: 280, splittable: false, blockLocations: blocks },
  ];
  expect(getNewApiSplits(files)).toStrictEqual([
    { path: "plain", start: 0, length: 5 },
    { path: "empty", start: 0, length: 0, hosts: [], cachedHosts: [] },
    {
      path: "whole.gz",
      start: 0,
      length: 280,
      hosts: ["a.example", "b.example"],
      cachedHosts: ["a.example"],
    },
  ]);
});

test("a file system of the user's may give block locations", async () => {
  const status = { path: "x://h/f", length: 300, blockSize: 100, isDirectory: false, blockLocations: blocks };
  const fileSystem = () => ({ stat: async () => status, list: async () => [], glob: async () => [] });
  const splits = getOldApiSplits(await listFiles(status.path, { fileSystem }), { numSplits: 1 });
  expect(splits.map(({ hosts }) => hosts)).toEqual(blocks.map(({ hosts }) => hosts));
});

test("blocks that do not hold a split are refused", () => {
  expect(() => getNewApiSplitHosts(blocks, 300)).toThrow("no block holds byte 300");
  expect(() => getOldApiSplitHosts(blocks, -1, 5)).toThrow("start must be a whole number");
  expect(() => getOldApiSplitHosts([blocks[0], blocks[2]], 0, 300)).toThrow("no block holds byte 100");
  expect(() =>
    getOldApiSplits([{ path: "f", length: 301, blockLocations: blocks }], { numSplits: 1 }),
  ).toThrow("bad blockLocations of f: no block holds byte 300");
});
