import { megabytes } from "../../../../common/describe.js";
import { ExecutorLostError, OutOfMemoryError, type RddError, type TaskFailure } from "../errors.js";

const OUT_OF_MEMORY =
  /heap out of memory|Fatal JavaScript (invalid size error|out of memory)|Fatal process out of memory/;

function errorOf(how: string, stderr: string, memory: number, wasUsed: boolean): RddError {
  if (OUT_OF_MEMORY.test(stderr)) {
    const message =
      `The executor ran out of memory (executorMemory is ${megabytes(memory)}). Raise it, or hold ` +
      "less at once: use more partitions, stream in mapPartitions, and prefer reduceByKey to groupByKey or glom.";
    // A used executor may have been filled by earlier tasks. For a fresh one, only earlier spills can help.
    return new OutOfMemoryError(message, wasUsed);
  }
  const hint = how.endsWith("SIGKILL") ? " If the system ran out of memory, lower executorMemory." : "";
  const output = stderr.trim().slice(-2000);
  return new ExecutorLostError(`The executor ${how}.${hint}${output && ` Its last output:\n${output}`}`);
}

/** Explains why an executor ended during a task. `how` is such as "exited with code 1". */
export function describeCrash(how: string, stderr: string, memory: number, wasUsed: boolean): TaskFailure {
  const { name, message, retryable } = errorOf(how, stderr, memory, wasUsed);
  return { name, message, retryable, isOurs: true };
}
