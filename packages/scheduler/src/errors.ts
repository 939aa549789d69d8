import { megabytes } from "../../../common/describe.js";
import { RddError, UsageError } from "../../../common/errors.js";

export { RddError, UsageError };

/** A value cannot travel between processes. The message names the path to it and a remedy. */
export class ShippingError extends RddError {
  override readonly name = "ShippingError";
  readonly retryable = false;
}

/** A job's result passed its `maxResultBytes`. */
export class ResultTooLargeError extends RddError {
  override readonly name = "ResultTooLargeError";
  readonly retryable = false;

  constructor(limit: number, isOneRecord = false) {
    const remedy = isOneRecord
      ? "One record needs most of that: make it smaller"
      : "Stream it with toLocalIterator()";
    super(
      `The result is too large for the driver, which has room for about ${megabytes(limit)}. ` +
        `${remedy}, save it to files, or start Node with a larger --max-old-space-size.`,
    );
  }
}

/** Spark could not be found, configured, started or kept running. The message has the remedy. */
export class SparkError extends RddError {
  override readonly name = "SparkError";
  /** The next action starts Spark again. */
  readonly retryable = true;
}

/** A Spark worker has no Node that can run the executor. It is the `cause` of a {@link TaskError}. */
export class NodeNotFoundError extends RddError {
  override readonly name = "NodeNotFoundError";
  readonly retryable = false;
}

/** An executor ended during a task. It is the `cause` of a {@link TaskError}. */
export class ExecutorLostError extends RddError {
  override readonly name = "ExecutorLostError";
  readonly retryable = true;
}

/** An executor's heap was full. It is the `cause` of a {@link TaskError}. */
export class OutOfMemoryError extends RddError {
  override readonly name = "OutOfMemoryError";

  constructor(
    message: string,
    readonly retryable: boolean,
  ) {
    super(message);
  }
}

/** A stored block is missing or corrupt. It is recomputed, and causes a {@link TaskError} only if that keeps failing. */
export class LostBlockError extends RddError {
  override readonly name = "LostBlockError";
  readonly retryable = true;

  constructor(
    message: string,
    readonly lost: NonNullable<TaskFailure["lost"]>,
  ) {
    super(message);
  }
}

/** An error as it travels from an executor to the driver. */
export interface TaskFailure {
  readonly name: string;
  /** Set if its class has left `name` as `Error`. */
  readonly className?: string;
  readonly message: string;
  readonly stack?: string;
  readonly code?: string;
  /** The user's `file:line` that threw. */
  readonly location?: string;
  readonly retryable: boolean;
  /** Whether it was an {@link RddError}. */
  readonly isOurs?: boolean;
  /** Further lines for the message, such as the record that the task was working on. */
  readonly details?: readonly string[];
  /** The error itself, in the program's own encoding. */
  readonly encoded?: string;
  /** The input that was missing or corrupt, if that is the cause. */
  readonly lost?: { readonly dataset: number; readonly partition: number; readonly file: string };
}

/** Where a task failed. */
interface TaskPlace {
  readonly stageId: number;
  readonly stageName: string;
  readonly partition: number;
  readonly attempts: number;
}

/** One of our errors from another process, whose class this package may not know. Its name makes it an instance. */
function remoteError({ name, message, retryable }: TaskFailure): RddError {
  class Remote extends RddError {
    readonly retryable = retryable;
  }
  Object.defineProperty(Remote, "name", { value: name });
  return new Remote(message);
}

function causeOf(failure: TaskFailure): Error {
  const { name, message, stack, code, isOurs } = failure;
  const cause = isOurs ? remoteError(failure) : new Error(message);
  return Object.assign(cause, { name, stack }, code !== undefined && { code });
}

/** Registered, because the Spark backend is bundled with its own copy of this file. */
const ENCODED_CAUSE = Symbol.for("rdd-ts.encoded-cause");

/** What the program's `explainFailure` gave for the cause of a {@link TaskError}. */
export function encodedCauseOf(error: unknown): string | undefined {
  return Object(error)[ENCODED_CAUSE];
}

/** A task failed for good. `cause` is the error it threw, and the stack is that error's. */
export class TaskError extends RddError {
  override readonly name = "TaskError";
  readonly retryable = false;
  readonly stageId: number;
  readonly partition: number;
  readonly attempts: number;

  constructor(failure: TaskFailure, place: TaskPlace) {
    const frames = failure.stack?.split("\n").filter((line) => /^\s+at /.test(line)) ?? [];
    const thrownAt = failure.location === undefined ? "" : ` at ${failure.location},`;
    const attempts = place.attempts > 1 ? `, after ${place.attempts} attempts` : "";
    super(
      `${failure.name === "Error" ? "" : `${failure.name}: `}${failure.message} ` +
        `[${`${thrownAt} in stage ${place.stageId} (${place.stageName})`.trim()}, partition ${place.partition}${attempts}]` +
        (failure.details ?? []).map((line) => `\n  ${line}`).join(""),
      { cause: causeOf(failure) },
    );
    this.stack = [`TaskError: ${this.message}`, ...frames].join("\n");
    if (failure.encoded) Object.defineProperty(this, ENCODED_CAUSE, { value: failure.encoded });
    this.stageId = place.stageId;
    this.partition = place.partition;
    this.attempts = place.attempts;
  }
}

/** The error of a job that was running, or submitted, after `stop()`. */
export function stoppedError(): Error {
  return new UsageError(
    "The context was stopped. Await every action before stop(), or create a new context.",
  );
}
