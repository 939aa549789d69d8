import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DistinctCounter } from "../src/index.js";
import { anyKey, twin } from "./arbitraries.js";
import { mean, range } from "./support.js";

function counterOf(keys, relativeSD) {
  const counter = new DistinctCounter(relativeSD);
  for (const key of keys) counter.add(key);
  return counter;
}

/** For each count, the relative error of each trial. Trials count different keys, which acts as a seed. */
function errorsAt(counts, { relativeSD, trials, makeKey = (i) => i }) {
  const errors = counts.map(() => []);
  for (let trial = 0; trial < trials; trial++) {
    const counter = new DistinctCounter(relativeSD);
    const first = trial * counts.at(-1);
    let added = 0;
    for (const [i, count] of counts.entries()) {
      while (added < count) counter.add(makeKey(first + added++));
      errors[i].push(counter.estimate() / count - 1);
    }
  }
  return errors;
}

/** Allows three standard errors for measuring with few trials. */
function expectStatedError(counts, options) {
  const { relativeSD, trials } = options;
  for (const [i, errors] of errorsAt(counts, options).entries()) {
    const deviation = Math.sqrt(mean(errors.map((error) => error ** 2)));
    expect(deviation, `error at ${counts[i]}`).toBeLessThan(relativeSD * (1 + 3 / Math.sqrt(2 * trials)));
    expect(Math.abs(mean(errors)), `bias at ${counts[i]}`).toBeLessThan((3 * relativeSD) / Math.sqrt(trials));
  }
}

describe("the estimate", () => {
  test.each([0.3, 0.1, 0.05, 0.02])("keeps a relativeSD of %d from few keys to many", (relativeSD) => {
    expectStatedError([1, 10, 50, 65, 130, 300, 600, 1500, 4000, 10_000, 20_000], {
      relativeSD,
      trials: 200,
    });
  });

  test("keeps its error up to 10 million keys", () => {
    expectStatedError([1e5, 3e5], { relativeSD: 0.05, trials: 20 });
    expectStatedError([1e6, 3e6, 1e7], { relativeSD: 0.02, trials: 2 });
  });

  test.each([
    ["strings", (i) => `user-${i}`],
    ["tuples", (i) => [i >> 6, i & 63]],
  ])("keeps its error on %s", (_name, makeKey) => {
    expectStatedError([200, 2000, 10_000], { relativeSD: 0.05, trials: 100, makeKey });
  });

  test("is exact while the keys are few, and takes 8 bytes a key", () => {
    for (const count of range(0, 65)) {
      const counter = counterOf(range(0, count));
      expect([counter.estimate(), counter.state.data.byteLength]).toEqual([count, 8 * count]);
    }
    expect(counterOf(range(0, 100_000), 0.000018).estimate()).toBe(100_000);
  });

  test("counts equal keys once", () => {
    fc.assert(
      fc.property(fc.array(anyKey), (keys) => {
        expect(counterOf([...keys, ...keys.map(twin)]).state).toEqual(counterOf(keys).state);
      }),
    );
  });
});

test.each([
  [0.9, 16],
  [0.1, 128],
  [0.05, 512],
  [0.01, 16_384],
])("a relativeSD of %d takes Spark's %d registers", (relativeSD, registers) => {
  expect(counterOf(range(0, 5000), relativeSD).state.data).toHaveLength(registers);
});

describe("across processes", () => {
  const anyKeys = fc.array(fc.nat(400), { maxLength: 150, size: "max" });

  test("merging copied states equals counting all the keys in one place", () => {
    fc.assert(
      fc.property(fc.array(anyKeys, { maxLength: 4 }), (partitions) => {
        const merged = new DistinctCounter();
        for (const keys of partitions)
          merged.merge(DistinctCounter.fromState(structuredClone(counterOf(keys).state)));
        expect(merged.state).toEqual(counterOf(partitions.flat()).state);
      }),
      { numRuns: 300 },
    );
  });

  test.each([10, 1000])("counters of %d keys share nothing with their states and merges", (count) => {
    const original = counterOf(range(0, count));
    const state = original.state;
    for (const copy of [DistinctCounter.fromState(state), new DistinctCounter().merge(original)]) {
      for (const key of range(count, 5000)) copy.add(key);
    }
    const untouched = counterOf(range(0, count)).state;
    expect([original.state, state]).toEqual([untouched, untouched]);
  });

  // A change to the hash or the layout must come with a new version: old states would merge wrongly.
  test("states of version 1 keep their form", async () => {
    const keys = (count) => range(0, count).flatMap((i) => [i, `${i}`, [i, 0.5], { id: BigInt(i) }]);
    const states = [1, 100].map((count) => counterOf(keys(count), 0.3).state);
    const lines = states.map((state) => `${JSON.stringify({ ...state, data: [...state.data] })}\n`);
    await expect(lines.join("")).toMatchFileSnapshot("./fixtures/data/distinct-counter-v1.jsonl");
  });
});

describe("bad input", () => {
  test.each([0.000017, 0, -1, Number.NaN, "0.05"])("a relativeSD of %s is refused", (relativeSD) => {
    expect(() => new DistinctCounter(relativeSD)).toThrow(
      "relativeSD must be a number greater than 0.000017",
    );
  });

  test("counters of different precision do not merge", () => {
    expect(() => new DistinctCounter(0.05).merge(new DistinctCounter(0.01))).toThrow("0.05 and 0.01");
  });

  test("a state that was altered is refused", () => {
    const { state } = counterOf(range(0, 1000));
    const altered = [
      JSON.parse(JSON.stringify(state)),
      { ...state, version: 2 },
      { ...state, relativeSD: 0.01 },
    ];
    for (const bad of [...altered, undefined]) {
      expect(() => DistinctCounter.fromState(bad)).toThrow("not the state of a DistinctCounter");
    }
  });
});
