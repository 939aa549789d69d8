import { printableLines } from "./printable.js";

/** A command line that cannot be followed. The exit code is 2. */
export class BadUsage extends Error {}

/** A command that failed for a reason its message explains. The exit code is 1. */
export class Failure extends Error {}

/** By name, as a program may have its own copies of the packages. */
const MISTAKES = [
  "TaskError",
  "InputError",
  "ShippingError",
  "ResultTooLargeError",
  "UsageError",
  "SparkError",
  "TransformError",
];

export function isMistakeName(name: string): boolean {
  return MISTAKES.includes(name);
}

export function isMistake(error: unknown): error is Error {
  if (error instanceof BadUsage || error instanceof Failure) return true;
  return error instanceof Error && isMistakeName(error.name);
}

/** Ends the process on an uncaught mistake with its message alone. Node shows any other error as it always does. */
export function reportMistakes(): void {
  process.on("uncaughtExceptionMonitor", (error) => {
    const isHandled =
      process.listenerCount("uncaughtException") > 0 || process.hasUncaughtExceptionCaptureCallback();
    if (isHandled || !isMistake(error)) return;
    process.stderr.write(`error: ${printableLines(error.message)}\n`);
    process.exit(error instanceof BadUsage ? 2 : 1);
  });
}

/** Calls a library function whose `RangeError` means that the command line asked for the impossible. */
export function asUsage<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof RangeError ? new BadUsage(error.message) : error;
  }
}
