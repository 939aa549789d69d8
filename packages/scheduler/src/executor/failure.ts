import { inspect, types } from "node:util";
import { classNameOf, RddError } from "../../../../common/errors.js";
import { userStack } from "../closures/index.js";
import { LostBlockError, type TaskFailure } from "../errors.js";

const DISK_FULL_CODES = new Set(["ENOSPC", "EDQUOT", "EFBIG"]);
export const NEVER_SETTLES = "The task awaits a promise that can never settle.";
const MAX_CAUSES = 5;
/** Taken now, because a program may give its tasks the driver's arguments. */
const EXECUTOR_SCRIPT = process.argv[1];
/** Node's own code, a package's, or a part of the executor that is loaded on demand. */
const NOT_THE_USERS = /^node:|^eval at |^rdd-ts:|node_modules|\.lazy\.cjs:\d+$/;

/** The innermost frame that is neither Node's, a package's nor the executor's own. */
function userLocation(stack: string): string | undefined {
  for (const [, place] of stack.matchAll(/^\s+at (?:.*? \()?(.+?:\d+):\d+\)?$/gm)) {
    if (!NOT_THE_USERS.test(place) && !place.includes(EXECUTOR_SCRIPT)) return place;
  }
  return undefined;
}

function messageWithCauses(error: Error): string {
  let message = error.message;
  let cause = error.cause;
  for (let depth = 0; types.isNativeError(cause) && depth < MAX_CAUSES; depth++, cause = cause.cause) {
    if (!message.includes(cause.message)) message += `: ${cause.message}`;
  }
  return message;
}

type Explanation = Pick<TaskFailure, "details" | "encoded">;

let explained: { readonly thrown: unknown; readonly explanation: Explanation } | undefined;

/** Lets a program add what only it knows to the error that it is about to throw. */
export function explainFailure(thrown: unknown, explanation: Explanation): void {
  explained = { thrown, explanation };
}

/** Turns whatever a task threw into a message for the host. */
export function describeFailure(thrown: unknown, directory: string): TaskFailure {
  const explanation = explained && Object.is(explained.thrown, thrown) && explained.explanation;
  explained = undefined;
  return { ...describe(thrown, directory), ...explanation };
}

function describe(thrown: unknown, directory: string): TaskFailure {
  if (!(thrown instanceof Error)) {
    return { name: "Error", message: `The task threw ${inspect(thrown)}`, retryable: true };
  }
  const { code, retryable } = thrown as { code?: unknown; retryable?: unknown };
  const stack = userStack(thrown);
  const failure: TaskFailure = {
    name: String(thrown.name),
    className: classNameOf(thrown),
    message: messageWithCauses(thrown),
    stack,
    code: typeof code === "string" ? code : undefined,
    location: userLocation(stack),
    retryable: retryable !== false,
    isOurs: thrown instanceof RddError,
    lost: thrown instanceof LostBlockError ? thrown.lost : undefined,
  };
  if (!failure.retryable || failure.location || !DISK_FULL_CODES.has(failure.code ?? "")) return failure;
  return {
    ...failure,
    message: `The disk is full (${code}) under ${directory}. Free some space, or set localDir to a larger disk.`,
    retryable: false,
  };
}
