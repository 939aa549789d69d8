// Spark's sampling operators, written over arrays with this package's samplers, against recorded results.

import { expect, test } from "vitest";
import { loadCases } from "../../../conformance/load.js";
import {
  bernoulliSampler,
  cellSampler,
  JavaRandom,
  partitionSeeds,
  poissonSampler,
  stratifiedSampler,
  takeSampleFraction,
} from "../src/index.js";
import { range, sum } from "./support.js";

const keyFunctions = { isEven: (x) => x % 2 === 0, mod3: (x) => (x % 3) | 0 };
const keep = (records, copies) => records.flatMap((record) => new Array(copies(record)).fill(record));

function parallelize({ data, range: span, slices, keyBy }) {
  const records = (data ?? range(...span)).map((x) => (keyBy ? [keyFunctions[keyBy](x), x] : x));
  const edge = (i) => Math.floor((i * records.length) / slices);
  return range(0, slices).map((i) => records.slice(edge(i), edge(i + 1)));
}

function sample(partitions, { withReplacement, fraction, seed }) {
  const seeds = partitionSeeds(seed, partitions.length);
  const makeSampler = withReplacement ? poissonSampler : bernoulliSampler;
  return partitions.map((records, i) => keep(records, makeSampler(fraction, seeds[i])));
}

function sampleByKey(partitions, { withReplacement, fractions, seed }) {
  return partitions.map((records, i) => {
    const copies = stratifiedSampler(withReplacement, fractions, seed + i);
    return keep(records, ([key]) => copies(key));
  });
}

function randomSplit(partitions, { weights, seed }) {
  const edge = (split) => sum(weights.slice(0, split).map((weight) => weight / sum(weights)));
  return weights.map((_, split) =>
    partitions.map((records, i) => keep(records, cellSampler(edge(split), edge(split + 1), seed + i))),
  );
}

function takeSample(partitions, { withReplacement, num, seed }) {
  const all = partitions.flat();
  if (all.length === 0) return [];
  const fraction = takeSampleFraction(num, all.length, withReplacement);
  const random = new JavaRandom(seed);
  const taken =
    !withReplacement && num >= all.length
      ? all
      : sample(partitions, { withReplacement, fraction, seed: random.nextInt() }).flat();
  for (let i = taken.length - 1; i > 0; i--) {
    const j = random.nextInt(i + 1);
    [taken[i], taken[j]] = [taken[j], taken[i]];
  }
  return taken.slice(0, num);
}

const operators = { sample, sampleByKey, randomSplit, takeSample };
const run = ({ op, inputs, args }) => operators[op](parallelize(inputs[0]), args);
const cases = loadCases("operators").filter(({ op }) => op in operators);

test.each(cases.filter(({ error }) => !error))("$op keeps the records that Spark keeps: %#", (vector) => {
  expect(run(vector)).toEqual(vector.partitions ?? vector.result);
});

test.each(cases.filter(({ error }) => error?.startsWith("requirement failed")))(
  "$op refuses the arguments that Spark refuses: %#",
  (vector) => expect(() => run(vector)).toThrow(RangeError),
);
