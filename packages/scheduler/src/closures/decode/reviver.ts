import { ShippingError } from "../../errors.js";

/** Makes this process's stand-in for a handle, such as an accumulator, from what the handle said of itself. */
export type Reviver = (kind: string, state: unknown) => unknown;

let fallback: Reviver | undefined;

/** Sets the reviver for handles inside classes, which outlive a task, and for calls that pass none. */
export function setDefaultReviver(revive: Reviver): void {
  fallback = revive;
}

export function reviveByDefault(kind: string, state: unknown): unknown {
  if (!fallback)
    throw new ShippingError(`cannot rebuild the ${kind} that this code uses: no reviver was set.`);
  return fallback(kind, state);
}
