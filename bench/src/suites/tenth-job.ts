import { type Job, Referee, type Result, runJobs } from "../compare.js";
import { rddTs } from "../engines.js";
import { CLASSIC_JOBS, SHAPE_JOBS } from "../jobs.js";
import type { Suite } from "./suite.js";

// Executors start before the clock on both sides: their start would hide a slowdown of the shared context.
const contender = { engine: rddTs, flags: ["--start-executors"] };

/**
 * Ten jobs on one context, each against itself on a fresh one. The shapes go first, so that the classic jobs
 * meet code that the JIT has already seen with every kind of record.
 */
export const tenthJob: Suite = {
  name: "tenth-job",
  jobs: [...SHAPE_JOBS, ...CLASSIC_JOBS.toReversed()],
  async run(jobs, settings) {
    if (!settings.engines.includes(rddTs.name)) return [];
    const referees = new Map(jobs.map((job) => [job, new Referee()]));
    const results = jobs.flatMap((job) =>
      ["fresh context", "shared context"].map((label): Result => ({ job: job.name, label, samples: [] })),
    );

    async function runTogether(label: string, batch: readonly Job[]): Promise<void> {
      const own = results.filter((r) => r.label === label && batch.some((job) => job.name === r.job));
      try {
        for (const [i, { sample, answer }] of (await runJobs(batch, contender, settings)).entries()) {
          referees.get(batch[i])?.check(label, answer);
          // A shared process's wall time is no one job's, so both sides show the time inside the job.
          own[i].samples.push({ ...sample, wallSeconds: sample.jobSeconds });
          settings.log(`${batch[i].name}, ${label}: ${sample.jobSeconds.toFixed(2)} s`);
        }
      } catch (error) {
        for (const result of own) result.failure = (error as Error).message;
      }
    }

    for (let round = 0; round < settings.runs; round++) {
      for (const job of jobs) await runTogether("fresh context", [job]);
      await runTogether("shared context", jobs);
    }
    return results;
  },
};
