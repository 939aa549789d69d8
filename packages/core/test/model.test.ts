import fc from "fast-check";
import { expect, test } from "vitest";
import { canonical, sharedContext } from "./support/context.js";
import { pipelines, runOnArrays, runOnRdds } from "./support/pipelines.js";

test.each([
  ["with room to spare", sharedContext(), 30, 250],
  ["when everything spills", sharedContext({ executorMemory: "64k" }), 1500, 30],
])("random pipelines give what plain array code gives, %s", (_, sc, maxLength, numRuns) =>
  fc.assert(
    fc.asyncProperty(pipelines(maxLength), async (pipeline) => {
      const { records, isOrdered } = runOnArrays(pipeline);
      const rdd = runOnRdds(sc, pipeline);
      const [collected, count, top] = await Promise.all([rdd.collect(), rdd.count(), rdd.values().top(3)]);
      expect(isOrdered ? collected : canonical(collected)).toEqual(isOrdered ? records : canonical(records));
      expect(count).toBe(records.length);
      expect(top).toEqual(
        records
          .map(([, value]) => value)
          .sort((a, b) => b - a)
          .slice(0, 3),
      );
    }),
    { numRuns },
  ),
);
