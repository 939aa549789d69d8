import { getHeapStatistics } from "node:v8";
import { type Job, type JobResult, ResultTooLargeError } from "@rdd-ts/scheduler/internal";
import { estimateSize } from "../../codec/index.js";
import { codec, decodeValue } from "../../codec/record-codec.js";
import { type Needed, neededSources } from "../../planner/needed-sources.js";
import { packagesOf, planJob } from "../../planner/plan-job.js";
import type { RDDNode } from "../../rdd/rdd-node.js";
import type { TaskReport } from "../../runtime/stage-format.js";
import { recordUpdates } from "../accumulator.js";
import type { Driver, Run } from "./driver.js";

/** V8 ends the process when an array grows much beyond this. */
const MAX_ARRAY_LENGTH = 100_000_000;
/** The heap's limit includes a nursery of up to this size, which cannot hold results. */
const MAX_NURSERY_BYTES = 192 * 2 ** 20;

/** How much of its heap the driver lets the result of one action take. */
function resultLimit(): number {
  const heap = getHeapStatistics().heap_size_limit;
  return 0.6 * Math.max(heap - MAX_NURSERY_BYTES, heap / 3);
}

export type PlannedJob = (partitions?: readonly number[], overrides?: Partial<Job>) => Promise<JobResult>;

/** Not a closure of `prepareJob`: a backend may keep it for late reports, and would keep the job's datasets with it. */
function reportReader({ warnings }: Driver): (bytes: Uint8Array) => void {
  return (bytes) => {
    const report = decodeValue<TaskReport>(bytes);
    recordUpdates(report);
    for (const [cause, message] of report.warnings) warnings.warn(cause, message);
  };
}

/** What must be done for a source before a job is planned that reads some of its partitions. */
export const prerequisites = new WeakMap<RDDNode, (run: Run, partitions: Needed) => Promise<void>>();

/** Plans the computation of an RDD, or `only` of some partitions. The function it returns runs some of those, by default all. */
export async function prepareJob(run: Run, rdd: RDDNode, only?: readonly number[]): Promise<PlannedJob> {
  const { driver, origin, signal } = run;
  for (const [source, partitions] of neededSources(rdd, only))
    await prerequisites.get(source)?.(run, partitions);
  const dataset = planJob(origin.label, rdd);
  const job = {
    dataset,
    signal,
    packages: packagesOf(dataset),
    maxResultBytes: resultLimit(),
    onReport: reportReader(driver),
  };
  return (partitions = only ?? [...dataset.partitions.keys()], overrides = {}) =>
    driver.backend.run({ ...job, partitions, ...overrides });
}

/** Decodes results, and refuses them before they would exhaust the heap. */
export class ResultReader {
  private readonly limit = resultLimit();
  private bytes = 0;

  /** Empties `blocks` as it goes, so that a result is not held twice. */
  read<T>(blocks: Uint8Array[], into: T[] = []): T[] {
    blocks.reverse();
    for (let block = blocks.pop(); block; block = blocks.pop()) {
      const records = codec.decode(block) as T[];
      // While an array grows, its old and new storage both exist.
      this.bytes += estimateSize(records) + 8 * records.length;
      if (this.bytes > this.limit || into.length > MAX_ARRAY_LENGTH) {
        throw new ResultTooLargeError(Math.min(this.bytes, this.limit));
      }
      for (const record of records) into.push(record);
    }
    return into;
  }
}

/** Plans and runs a job that computes some partitions, by default all. */
export async function runOnce(run: Run, rdd: RDDNode, partitions?: readonly number[]): Promise<JobResult> {
  return (await prepareJob(run, rdd, partitions))();
}

/** Runs a job, and gives the records of its partitions end to end. */
export async function gather<T>(run: Run, rdd: RDDNode, partitions?: readonly number[]): Promise<T[]> {
  const { blocks } = await runOnce(run, rdd, partitions);
  const reader = new ResultReader();
  const records: T[] = [];
  for (const each of blocks) reader.read(each, records);
  return records;
}
