import type { Contender } from "../compare.js";
import { duckdb, node, rddTs, spark } from "../engines.js";
import { CLASSIC_JOBS, csv, json, logSums, manyTasks, SHAPE_JOBS, startUp, wordCount } from "../jobs.js";
import { besideDuckdb } from "./beside-duckdb.js";
import { cluster } from "./cluster.js";
import { lake } from "./lake.js";
import { hundredfold, memory } from "./memory.js";
import { spellings } from "./spellings.js";
import { type Suite, sideBySide } from "./suite.js";
import { tenthJob } from "./tenth-job.js";
import { unfit } from "./unfit.js";
import { watching } from "./watching.js";
import { yarn } from "./yarn.js";

const everyEngine = (): Contender[] => [rddTs, spark, node, duckdb].map((engine) => ({ engine }));

const DEFAULT_SUITES = [
  sideBySide("classic", CLASSIC_JOBS, everyEngine),
  sideBySide("overhead", [manyTasks, startUp], (job) =>
    (job === manyTasks ? [rddTs, spark] : [rddTs, spark, node]).map((engine) => ({ engine })),
  ),
  sideBySide("shapes", SHAPE_JOBS, everyEngine),
];

export const SUITES: readonly Suite[] = [
  ...DEFAULT_SUITES,
  sideBySide("scaling", [wordCount, logSums], () =>
    ["local[2]", "local[1]"].map((master) => ({ engine: rddTs, label: master, master })),
  ),
  sideBySide("formats", [json, csv], (job) =>
    job === json
      ? [
          { engine: rddTs, label: "textFile + JSON.parse", program: logSums.program },
          { engine: rddTs, label: "jsonFile" },
        ]
      : [rddTs, spark, duckdb].map((engine) => ({ engine })),
  ),
  lake,
  besideDuckdb,
  spellings,
  unfit,
  watching,
  tenthJob,
  memory,
  hundredfold,
  cluster,
  yarn,
];

/** Narrows the suites to `names`: each a suite, `suite/job`, or a job of the first suite that has it. */
export function selectSuites(names: readonly string[]): Suite[] {
  if (names.length === 0) return DEFAULT_SUITES;
  const all = SUITES.flatMap((suite) => suite.jobs.map((job) => ({ suite, job })));
  const chosen = names.flatMap((name) => {
    const wholeSuite = all.filter(({ suite }) => suite.name === name);
    if (wholeSuite.length > 0) return wholeSuite;
    const one = all.find(({ suite, job }) => name === job.name || name === `${suite.name}/${job.name}`);
    if (!one) throw new Error(`no suite or job is named "${name}"; --help lists them`);
    return [one];
  });
  return SUITES.map((suite) => ({
    ...suite,
    jobs: suite.jobs.filter((job) => chosen.some((choice) => choice.suite === suite && choice.job === job)),
  })).filter((suite) => suite.jobs.length > 0);
}
