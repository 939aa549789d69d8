import { HashPartitioner, type SparkContext } from "@rdd-ts/core";
import { expect } from "vitest";
import { loadCases } from "../../../../conformance/load.js";
import { canonical, upTo } from "./context.js";

/** The results recorded from Spark; conformance/README.md describes them. */
export const operatorCases = loadCases("operators");

const FUNCTIONS = {
  identity: (x) => x,
  negate: (x) => 0 - x,
  mod3: (x) => (x % 3) | 0,
  isEven: (x) => x % 2 === 0,
  atLeast90: (x) => x >= 90,
  add: (a, b) => a + b,
  // biome-ignore lint/complexity/useMathMinMax: it compares strings too.
  max: (a, b) => (a >= b ? a : b),
  concat: (a, b) => String(a) + String(b),
};

/** Each operator's arguments after its input RDDs, in order. */
const PARAMETERS = {
  coalesce: ["numPartitions", "shuffle"],
  sortByKey: ["ascending", "numPartitions"],
  sortBy: ["f", "ascending", "numPartitions"],
  sample: ["withReplacement", "fraction", "seed"],
  takeSample: ["withReplacement", "num", "seed"],
  sampleByKey: ["withReplacement", "fractions", "seed"],
  randomSplit: ["weights", "seed"],
  other: "zero f seqOp combOp depth num key relativeSD bucketCount buckets numPartitions".split(" "),
};

/** Our message for each of Spark's. */
const ERRORS: [RegExp, RegExp][] = [
  [
    /number of partitions required|Number of partitions/,
    /num(Partitions|Slices) must be a whole number from 1/,
  ],
  [/unequal numbers of partitions/, /same number of partitions, but they have 4 and 3/],
  [/same number of elements/, /same number of records in each partition/],
  [/[Ff]raction/, /fraction must be/],
  [/Negative number of elements/, /num must be a whole number, 0 or more/],
  [/[Ww]eights/, /weights must be/],
  [/empty collection/, /empty collection/],
  [/Depth/, /depth must be a whole number, 1 or more/],
  [/accuracy/, /relativeSD must be a number greater than 0.000017/],
  [/Histogram on either/, /empty or holds an infinity or NaN/],
  [/at least two elements/, /at least two edges/],
];

function inputOf(sc: SparkContext, { data, range, slices, emptyRDD, filter, keyBy, partitionBy }) {
  let rdd = emptyRDD
    ? sc.emptyRDD()
    : sc.parallelize(data ?? upTo(range[1] - range[0]).map((i) => range[0] + i), slices);
  if (filter) rdd = rdd.filter(FUNCTIONS[filter]);
  if (keyBy) rdd = rdd.keyBy(FUNCTIONS[keyBy]);
  return partitionBy ? rdd.partitionBy(new HashPartitioner(partitionBy)) : rdd;
}

export function applyOperator(sc: SparkContext, { op, inputs, args }) {
  const [first, ...others] = inputs.map((input) => inputOf(sc, input));
  if (op === "parallelize") return first;
  if (op === "union" && others.length > 1) return sc.union([first, ...others]);
  const values = (PARAMETERS[op] ?? PARAMETERS.other)
    .filter((name) => name in args)
    .map((name) => {
      if (name === "fractions") return new Map(args.fractions);
      return ["f", "seqOp", "combOp"].includes(name) ? FUNCTIONS[args[name]] : args[name];
    });
  return first[op](...(others.length > 1 ? [others] : others), ...values);
}

function unordered(op, records) {
  if (op === "groupByKey") return canonical(records.map(([key, values]) => [key, canonical(values)]));
  if (op === "cogroup") return canonical(records.map(([key, groups]) => [key, groups.map(canonical)]));
  return canonical(records);
}

/** Checks one case, but for its `scans` and `sizesAtRddId0`, which need a context to themselves. */
export async function checkOperatorCase(sc: SparkContext, vector) {
  const { op, args, compare, error, partitions, result } = vector;
  const normal = (records) => (compare === "exact" ? records : unordered(op, records));
  const compute = async () => {
    const outcome = await applyOperator(sc, vector);
    if (op === "randomSplit")
      return { value: await Promise.all(outcome.map((split) => split.glom().collect())) };
    return outcome?.glom ? { rdd: outcome, value: await outcome.glom().collect() } : { value: outcome };
  };

  if (error === "mean (0)") {
    // A difference on purpose: a fraction of 0 yields nothing for its key.
    const larger = { ...vector, inputs: [{ ...vector.inputs[0], data: upTo(100) }] };
    const kept = [...(await compute()).value.flat(), ...(await applyOperator(sc, larger).collect())];
    expect(kept.length).toBeGreaterThan(0);
    expect(kept.every(([key]) => key === true)).toBe(true);
    return;
  }
  if (error) {
    const [, ours] = ERRORS.find(([sparks]) => sparks.test(error));
    await expect(compute()).rejects.toThrow(ours);
    return;
  }
  const { rdd, value } = await compute();
  if (partitions) {
    expect(value.map(normal)).toEqual(partitions.map(normal));
    const partitioner = await rdd.getPartitioner();
    expect(partitioner).toEqual(
      vector.partitioner === undefined ? undefined : new HashPartitioner(vector.partitioner),
    );
  } else if (rdd) {
    expect(value.flat()).toEqual(result);
  } else if (op === "stats") {
    expect(Object.keys(value).sort()).toEqual(Object.keys(result).sort());
    for (const [name, expected] of Object.entries<number>(result)) {
      if (!Number.isFinite(expected)) expect(value[name], name).toBe(expected);
      else
        expect(Math.abs(value[name] - expected), name).toBeLessThanOrEqual(
          vector.tolerance * Math.max(1, Math.abs(expected)),
        );
    }
  } else if (op === "countApproxDistinct") {
    // A difference on purpose: another estimator, held to three times the asked error around the true count.
    const truth = await inputOf(sc, vector.inputs[0]).distinct().count();
    expect(Math.abs(value - truth)).toBeLessThanOrEqual(3 * args.relativeSD * truth);
  } else if (value instanceof Map || Array.isArray(value)) {
    expect(normal([...value])).toEqual(normal(result));
  } else {
    expect(value).toEqual(result);
  }
}
