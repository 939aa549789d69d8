export { UsageError } from "@rdd-ts/scheduler/internal/executor";

/** What to do instead of giving an async function to an operator that cannot wait for it. */
export const ASYNC_ADVICE =
  "Use mapAsync, or an async function in mapPartitions, foreach or foreachPartition.";
