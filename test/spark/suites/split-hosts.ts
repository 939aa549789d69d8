// The hosts of splits over made-up block locations, against Hadoop's and Spark's own classes.
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  type FileSplit,
  getFilePartitions,
  getNewApiSplits,
  getOldApiSplits,
  packLocations,
  splitLocations,
} from "../../../packages/input-format/dist/internal.js";

/** Two DataNodes share the host `a`, and one is called what Spark drops. */
const NODES = ["a", "a", "b", "c", "d", "e", "f", "localhost"].map((host, i) => ({
  host,
  name: `10.0.0.${Math.max(1, i)}:${9866 + i}`,
  rack: `rack-${i % 3}`,
}));

const block = fc.record({
  replicas: fc.shuffledSubarray(NODES, { minLength: 1, maxLength: 3 }),
  cached: fc.subarray(NODES, { maxLength: 3 }),
  hasRacks: fc.constantFrom(true, true, true, false),
  /** After a concat or an append, any block may be short. */
  length: fc.option(fc.integer({ min: 1, max: 40 }), { freq: 2, nil: undefined }),
});

const files = fc
  .array(
    fc.record({
      blockSize: fc.constantFrom(40, 64, 100),
      blocks: fc.array(block, { maxLength: 7 }),
      splittable: fc.constantFrom(true, true, false),
    }),
    { minLength: 1, maxLength: 3 },
  )
  .map((all) =>
    all.map(({ blockSize, blocks, splittable }, i) => {
      let length = 0;
      const blockLocations = blocks.map(({ replicas, cached, hasRacks, length: bytes = blockSize }) => {
        length += bytes;
        return {
          offset: length - bytes,
          length: bytes,
          hosts: replicas.map(({ host }) => host),
          names: replicas.map(({ name }) => name),
          topologyPaths: hasRacks ? replicas.map(({ rack, name }) => `/${rack}/${name}`) : [],
          cachedHosts: cached.map(({ host }) => host),
        };
      });
      return { path: `file:/${i}${splittable ? "" : ".gz"}`, length, blockSize, splittable, blockLocations };
    }),
  );

/** As the peer describes a split. */
export function described(split: FileSplit) {
  return { hosts: [], cachedHosts: [], ...split, locations: splitLocations(split) };
}

const minSize = fc.constantFrom(1, 1, 50, 130, 300);
const SPLITTINGS = [
  ...fc
    .sample(fc.record({ files, minSize, numSplits: fc.nat(8) }), 80)
    .map((each) => ({ ...each, api: "old", ours: getOldApiSplits(each.files, each).map(described) })),
  ...fc
    .sample(fc.record({ files, minSize, maxSize: fc.integer({ min: 20, max: 120 }) }), 20)
    .map((each) => ({ ...each, api: "new", ours: getNewApiSplits(each.files, each).map(described) })),
];

const PACKINGS = fc
  .sample(fc.record({ files, maxPartitionBytes: fc.integer({ min: 30, max: 250 }) }), 30)
  .map(({ files, maxPartitionBytes }) => {
    const splits = getFilePartitions(files, { minPartitions: 1, maxPartitionBytes }).flat();
    const filled = splits.filter(({ length }) => length > 0);
    return { files, packs: [filled, filled.slice(0, 1), filled.slice(-3)] };
  });

export const hostRequests: object[] = [...SPLITTINGS, ...PACKINGS];

interface Answer {
  packs?: { hosts: string[]; ofSplits: string[][] }[];
}

/** @param answers Spark's answers to `hostRequests`. */
export function testHosts(answers: () => Answer[]) {
  test("splits have Hadoop's hosts in both APIs, and the locations that Spark makes of them", () => {
    for (const [i, { ours, ...request }] of SPLITTINGS.entries())
      expect({ splits: ours }, JSON.stringify(request)).toEqual(answers()[i]);
  });

  test("a partition of several splits has Spark SQL's hosts, but for the order of equals", () => {
    for (const [i, { files, packs }] of PACKINGS.entries()) {
      const answer = answers()[SPLITTINGS.length + i];
      expect(answer).not.toHaveProperty("error");
      for (const [n, ours] of packLocations(packs, files).entries()) {
        const { hosts, ofSplits } = answer.packs[n];
        const bytesOn = (host: string) =>
          packs[n].reduce(
            (sum, { length }, k) => sum + length * ofSplits[k].filter((each) => each === host).length,
            0,
          );
        expect(ours.map(bytesOn), JSON.stringify({ files, pack: packs[n] })).toEqual(hosts.map(bytesOn));
        expect(ours).not.toContain("localhost");
      }
    }
  });
}
