import { inspect } from "node:util";

export { UsageError } from "@rdd-ts/scheduler";

/** A value on one short line, for a message. */
export function show(value: unknown): string {
  const text = inspect(value, { depth: 2, breakLength: Infinity, maxArrayLength: 8, maxStringLength: 80 });
  return (text.length > 200 ? `${text.slice(0, 200)}…` : text).replace(/\s*\n\s*/g, " ");
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`;
}

/** What to do instead of giving an async function to an operator that cannot wait for it. */
export const ASYNC_ADVICE =
  "Use mapAsync, or an async function in mapPartitions, foreach or foreachPartition.";
