// The values that `perExecutor` has made in this process.

import { inspect, types } from "node:util";
import { executorGlobals } from "../../../../common/executor-globals.js";
import { UsageError } from "../errors.js";
import { HANDLE } from "./shared-variable-handles.js";

/** On the driver, a `perExecutor` handle has its {@link Factory} under this key. */
export const FACTORY: unique symbol = Symbol.for("rdd-ts.factory");

/** How to make one value. It travels as a resource. */
export interface Factory {
  readonly perExecutor: string;
  readonly create: () => unknown;
  readonly dispose: ((value: never) => unknown) | undefined;
}

export function isFactoryOf(id: string, value: unknown): value is Factory {
  return (value as Partial<Factory> | null | undefined)?.perExecutor === id;
}

interface Made {
  readonly value: unknown;
  readonly dispose: Factory["dispose"];
}

// Global, because a package that a task imports may bring its own copy of this module.
const MADE = Symbol.for("rdd-ts.per-executor-values");
const beingMade = new Set<string>();
let makingMs = 0;

/** How long this process has waited for values in all. */
export function timeMakingValues(): number {
  return makingMs;
}

function countTime(start: number, value: unknown): void {
  const end = performance.now();
  makingMs += end - start;
  const countWait = (): void => {
    makingMs += performance.now() - end;
  };
  if (types.isPromise(value)) void value.then(countWait, countWait);
}

function madeValues(): Map<string | symbol, Made> {
  const globals = executorGlobals<{ [MADE]?: Map<string | symbol, Made> }>();
  globals[MADE] ??= new Map();
  return globals[MADE];
}

function make({ perExecutor: id, create, dispose }: Factory): Made {
  if (beingMade.has(id))
    throw new UsageError("perExecutor's create function reads the value that it is making.");
  beingMade.add(id);
  try {
    const start = performance.now();
    const made = { value: create(), dispose };
    // The time for one value includes that for those it uses.
    if (beingMade.size === 1) countTime(start, made.value);
    const values = madeValues().set(id, made);
    // So that the next attempt at a task connects afresh.
    void Promise.resolve(made.value).catch(() => values.get(id) === made && values.delete(id));
    return made;
  } finally {
    beingMade.delete(id);
  }
}

/** The object that a user holds, on the driver or in a task. */
export function handleOf(id: string, factoryOf: (id: string) => Factory): { readonly value: unknown } {
  const values = madeValues();
  const handle = {
    get value(): unknown {
      return (values.get(id) ?? make(factoryOf(id))).value;
    },
  };
  return Object.defineProperty(handle, HANDLE, { value: () => ({ kind: "PerExecutor", state: id }) });
}

/** For what an executor must undo when it ends, in case it is the driver's own process. */
export function callAtDisposal(dispose: () => void): void {
  madeValues().set(Symbol(), { value: undefined, dispose });
}

/** Disposes of the newest first, since it may use older ones. A failure is printed, and stops nothing. */
export async function disposeValues(): Promise<void> {
  const values = madeValues();
  for (const [id, made] of [...values].reverse()) {
    // Another call may be at work too.
    if (!values.delete(id) || !made.dispose) continue;
    const [outcome] = await Promise.allSettled([made.value]);
    try {
      if (outcome.status === "fulfilled") await made.dispose(outcome.value as never);
    } catch (error) {
      process.stderr.write(`rdd-ts: perExecutor's dispose failed: ${inspect(error)}\n`);
    }
  }
}
