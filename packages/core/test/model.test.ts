import fc from "fast-check";
import { expect, test } from "vitest";
import { canonical, observe, sharedContext } from "./support/context.js";
import { pipelines, runOnArrays, runOnRdds } from "./support/pipelines.js";

const roomy = sharedContext();
const tight = sharedContext({ executorMemory: "64k" });

/** Gives the number of spills that it took. */
async function expectAsOnArrays(sc, pipeline) {
  const { records, isOrdered } = runOnArrays(pipeline);
  const rdd = runOnRdds(sc, pipeline);
  const { result, spills } = await observe(sc, () =>
    Promise.all([rdd.collect(), rdd.count(), rdd.values().top(3)]),
  );
  const [collected, count, top] = result;
  expect(isOrdered ? collected : canonical(collected)).toEqual(isOrdered ? records : canonical(records));
  expect(count).toBe(records.length);
  expect(top).toEqual(
    records
      .map(([, value]) => value)
      .sort((a, b) => b - a)
      .slice(0, 3),
  );
  return spills;
}

test("random pipelines give what plain array code gives, with room to spare", () =>
  fc.assert(
    fc.asyncProperty(pipelines(30), async (pipeline) => {
      expect(await expectAsOnArrays(roomy, pipeline)).toBe(0);
    }),
    { numRuns: 250 },
  ));

// Every pipeline is checked, but only one that spilled counts as a run. Too few of those fail the test.
test("random pipelines give what plain array code gives, when they spill", () =>
  fc.assert(
    fc.asyncProperty(pipelines(1500), async (pipeline) =>
      fc.pre((await expectAsOnArrays(tight, pipeline)) > 0),
    ),
    { numRuns: 30, maxSkipsPerRun: 5 },
  ));
