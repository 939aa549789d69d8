import type { TaskFailure } from "./protocol/messages.js";

/** Where a task failed. */
interface TaskPlace {
  readonly stageId: number;
  readonly stageName: string;
  readonly partition: number;
  readonly attempts: number;
}

/** A task failed for good. `cause` is the error it threw, and the stack is that error's. */
export class TaskError extends Error {
  override readonly name = "TaskError";
  readonly stageId: number;
  readonly partition: number;
  readonly attempts: number;

  constructor(failure: TaskFailure, place: TaskPlace) {
    const frames = failure.stack?.split("\n").filter((line) => /^\s+at /.test(line)) ?? [];
    const thrownAt = failure.location === undefined ? "" : ` at ${failure.location},`;
    const attempts = place.attempts > 1 ? `, after ${place.attempts} attempts` : "";
    const cause = Object.assign(new Error(failure.message), { name: failure.name, stack: failure.stack });
    if (failure.code !== undefined) Object.assign(cause, { code: failure.code });
    super(
      `${failure.name === "Error" ? "" : `${failure.name}: `}${failure.message} ` +
        `[${`${thrownAt} in stage ${place.stageId} (${place.stageName})`.trim()}, partition ${place.partition}${attempts}]`,
      { cause },
    );
    this.stack = [`TaskError: ${this.message}`, ...frames].join("\n");
    this.stageId = place.stageId;
    this.partition = place.partition;
    this.attempts = place.attempts;
  }
}

/** A job's result passed its `maxResultBytes`. */
export class ResultTooLargeError extends Error {
  override readonly name = "ResultTooLargeError";

  constructor(limit: number) {
    super(
      `The result is too large for the driver, which has room for about ${megabytes(limit)}. ` +
        "Stream it with toLocalIterator(), save it to files, or start Node with a larger --max-old-space-size.",
    );
  }
}

/** A mistake in the calling program, such as a bad argument. Trying again cannot help. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly retryable = false;
}

/** The error of a job that was running, or submitted, after `stop()`. */
export function stoppedError(): Error {
  return new UsageError(
    "The context was stopped. Await every action before stop(), or create a new context.",
  );
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`;
}
