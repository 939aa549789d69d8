import { decodeValue } from "../../codec/record-codec.js";
import { kernel } from "../../rdd/compute.js";
import { MapPartitionsRDD } from "../../rdd/map-partitions-rdd.js";
import { checkArgument } from "../arguments.js";
import type { Run } from "../driver/driver.js";
import { prepareJob } from "../driver/jobs.js";
import type { LazyRDD } from "../lineage/lazy-rdd.js";
import { resolve } from "../lineage/resolve.js";
import { estimateCount, estimateMean, estimateSum, type Interval } from "./estimates.js";

/** An estimate from the tasks that finished in time. The job goes on until it finishes or is cancelled. */
export interface Approximation {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
  /** The chance that the exact value is from `low` to `high`. It is 1 if every task had finished. */
  readonly confidence: number;
  /** Waits for the job to finish. */
  exact(): Promise<number>;
  /** Stops the job, after which `exact` rejects unless the job had finished. */
  cancel(): void;
}

type Estimator = (parts: readonly never[], partitions: number, confidence: number) => Interval;

const QUANTITIES = {
  count: ["count", estimateCount],
  sum: ["moments", estimateSum],
  mean: ["moments", estimateMean],
} satisfies Record<string, ["count" | "moments", Estimator]>;
/** `setTimeout` fires at once for anything longer. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** Partitions run in random order, so that those finished are a fair sample even when the data is sorted. */
function shuffledPartitions(count: number): number[] {
  const order = Array.from({ length: count }, (_, partition) => ({ partition, rank: Math.random() }));
  return order.sort((a, b) => a.rank - b.rank).map(({ partition }) => partition);
}

export async function approximate(
  given: Run,
  node: LazyRDD,
  quantity: keyof typeof QUANTITIES,
  timeoutMs: number,
  confidence = 0.95,
): Promise<Approximation> {
  const { operator } = given.origin;
  checkArgument(
    typeof timeoutMs === "number" && timeoutMs >= 0,
    operator,
    "timeoutMs",
    "0 or more",
    timeoutMs,
  );
  checkArgument(confidence > 0 && confidence < 1, operator, "confidence", "between 0 and 1", confidence);
  const [summary, estimate] = QUANTITIES[quantity];
  const cancellation = new AbortController();
  const run = { ...given, signal: AbortSignal.any([given.signal, cancellation.signal]) };
  const parts = new Map<number, never>();
  let partitions = Infinity;
  const current = (): Interval => {
    const inOrder = [...parts].sort(([a], [b]) => a - b).map(([, part]) => part);
    return estimate(inOrder, Math.min(partitions, Number.MAX_SAFE_INTEGER), confidence);
  };
  const exact = resolve(run, node).then(async ({ numPartitions }) => {
    partitions = numPartitions;
    const job = await prepareJob(run, new MapPartitionsRDD(node, kernel(run.origin, summary, {})));
    await job(shuffledPartitions(partitions), {
      onPartition: (partition, [block]) => parts.set(partition, decodeValue<never>(block)),
    });
    return current().mean;
  });
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise((expire) => {
    timer = setTimeout(expire, Math.min(timeoutMs, MAX_TIMEOUT_MS));
  });
  await Promise.race([exact, timeout]).finally(() => clearTimeout(timer));
  // Not enumerable, so that the result prints and compares as its four numbers.
  return Object.defineProperties(
    { ...current(), confidence: parts.size === partitions ? 1 : confidence },
    { exact: { value: () => exact }, cancel: { value: () => cancellation.abort() } },
  ) as Approximation;
}
