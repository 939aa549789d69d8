/** Marks our errors across copies of this file: each package, and each of its builds, bundles its own. */
const FAMILY = Symbol.for("rdd-ts.error");

/** The base of every error class of rdd-ts. */
export abstract class RddError extends Error {
  /** Whether another attempt could succeed. A task that throws an error whose `retryable` is `false` is not run again. */
  abstract readonly retryable: boolean;

  static {
    Object.defineProperty(RddError.prototype, FAMILY, { value: true });
  }

  /** Also true of an error from another copy of the class, as when both the ESM and the CommonJS build are loaded. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (!(FAMILY in Object(value))) return false;
    // biome-ignore lint/complexity/noThisInStatic: it is the subclass that is asked about.
    const { name, prototype } = this;
    const isNamedSo = prototype === RddError.prototype || (value as Error).name === name;
    return isNamedSo || Object.prototype.isPrototypeOf.call(prototype, value as object);
  }
}

/** A mistake in the calling program, such as a bad argument. Trying again cannot help. */
export class UsageError extends RddError {
  override readonly name = "UsageError";
  readonly retryable = false;
}

/** Marks one of JavaScript's own errors, such as a `TypeError`, as one that another attempt would only meet again. */
export function permanent<E extends Error>(error: E): E {
  // Not enumerable, so that it still prints and compares as the plain error.
  return Object.defineProperty(error, "retryable", { value: false, configurable: true, writable: true });
}

/** An error in the records or options themselves, which another attempt would only meet again. */
export function refusal(message: string): TypeError {
  return permanent(new TypeError(message));
}

/** The name of an error's class, if that has left the error's `name` as `Error`. */
export function classNameOf(error: Error): string | undefined {
  const name: unknown = error.constructor?.name;
  return error.name === "Error" && typeof name === "string" && name !== "Error"
    ? name || undefined
    : undefined;
}
