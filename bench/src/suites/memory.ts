import { compare, type Job, type Result } from "../compare.js";
import { rddTs } from "../engines.js";
import { expectedSort, expectedSummary, keyedRows, type Yield } from "../inputs/keyed-rows.js";
import type { Suite } from "./suite.js";

const ROWS = 20_000_000; // 2 GB
const MEGABYTES = 2000;

function job(name: string, program: string, yieldOf?: Yield): Job {
  return {
    name,
    program,
    input: (n) => keyedRows(n(ROWS)),
    expected: (n) => (yieldOf ? expectedSummary(n(ROWS), yieldOf) : expectedSort(n(ROWS))),
  };
}

/** Each operator that spills, on a small budget: over a tenth of the input, then over all of it. */
export const memory: Suite = {
  name: "memory",
  jobs: [
    job("spill-sort", "spillSort"),
    job("spill-reduce", "spillReduce", (copies) => ({ records: 1, values: copies })),
    job("spill-group", "spillGroup", (copies) => ({ records: 1, values: copies })),
    job("spill-distinct", "spillDistinct", () => ({ records: 1, values: 1 })),
    job("spill-join", "spillJoin", (copies) => ({ records: copies ** 2, values: 2 * copies ** 2 })),
  ],
  async run(jobs, settings) {
    const results: Result[] = [];
    for (const job of jobs) {
      for (const scale of [settings.scale / 10, settings.scale]) {
        const label = `${Number((MEGABYTES * scale).toPrecision(3))} MB`;
        const contender = { engine: rddTs, label, flags: ["--executor-memory=256m"] };
        results.push(...(await compare(job, [contender], { ...settings, scale })));
      }
    }
    return results;
  },
};
