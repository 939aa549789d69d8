import { type Contender, compare, type Job, type Result } from "../compare.js";
import type { Settings } from "../settings.js";

/** Jobs that share a table. A job's first result is the base of its ratios. */
export interface Suite {
  readonly name: string;
  readonly jobs: readonly Job[];
  run(jobs: readonly Job[], settings: Settings): Promise<Result[]>;
}

/** A suite that compares, job after job, the contenders that `contendersFor` names. */
export function sideBySide(
  name: string,
  jobs: readonly Job[],
  contendersFor: (job: Job) => Contender[],
): Suite {
  return {
    name,
    jobs,
    async run(chosen, settings) {
      const results: Result[] = [];
      for (const job of chosen) results.push(...(await compare(job, contendersFor(job), settings)));
      return results;
    },
  };
}
