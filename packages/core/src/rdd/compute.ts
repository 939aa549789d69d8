import { basename } from "node:path";
import { types } from "node:util";
import { callSite, type Shipment, ship } from "@rdd-ts/scheduler/internal";
import { checkArgument } from "../api/arguments.js";
import { ASYNC_ADVICE, UsageError } from "../errors.js";
import { type Needs, needsOf } from "../runtime/handles.js";
import type { Kernels } from "../runtime/kernels/index.js";
import type { EncodedCall } from "../runtime/stage-format.js";

/** A public method, and the line of the user's program that called it. */
export interface Origin {
  readonly operator: string;
  /** Such as `reduceByKey at main.ts:7`. */
  readonly label: string;
}

/** Call it before the first `await`, while the user's frame is on the stack. */
export function originOf(operator: string): Origin {
  const site = callSite();
  return { operator, label: site ? `${operator} at ${basename(site)}` : operator };
}

/** A value of the user's, as it was when they passed it in. */
export class Shipped<T> {
  /** Only there to carry the type. */
  declare readonly type?: T;
  readonly shipment: Shipment;
  readonly isAsync: boolean;

  constructor(value: T, label: string, options?: Parameters<typeof ship>[2]) {
    this.shipment = ship(value, label, options);
    this.isAsync = types.isAsyncFunction(value);
  }
}

export type UserFunction = (...args: never[]) => unknown;

function checkFunction({ operator }: Origin, f: unknown, role: string): void {
  checkArgument(typeof f === "function", operator, `the ${role}`, "a function", f);
}

export function checkSync(origin: Origin, f: unknown, role: string): void {
  checkFunction(origin, f, role);
  if (types.isAsyncFunction(f))
    throw new UsageError(`${origin.operator} cannot take an async ${role}. ${ASYNC_ADVICE}`);
}

/** Ships a function that may be async. */
export function shipAsync<F extends UserFunction>(origin: Origin, f: F): Shipped<F> {
  checkFunction(origin, f, "function");
  return new Shipped(f, `${origin.operator}'s function`);
}

/** Ships a function, perhaps async, that is called only for its effects. */
export function shipEffect<F extends UserFunction>(origin: Origin, f: F): Shipped<F> {
  checkFunction(origin, f, "function");
  return new Shipped(f, `${origin.operator}'s function`, { ignoresResult: true });
}

export function shipSync<F extends UserFunction>(origin: Origin, f: F, role = "function"): Shipped<F> {
  checkSync(origin, f, role);
  return new Shipped(f, `${origin.operator}'s ${role}`);
}

/** A named function may well have optional parameters. One written in place with two expects an index, or a pair. */
export function shipPerRecord<F extends UserFunction>(origin: Origin, f: F): Shipped<F> {
  const { operator } = origin;
  if (typeof f === "function" && f.name === "" && f.length > 1) {
    const remedy =
      operator === "sortBy"
        ? "Return the key to sort by; a comparing function goes in the last argument."
        : "For an index, call zipWithIndex first. For a pair, write ([key, value]) => ….";
    throw new UsageError(
      `${operator} gives its function one argument, but this one takes ${f.length}. ${remedy}`,
    );
  }
  return shipSync(origin, f);
}

export function shipOrdering<F extends UserFunction>(
  origin: Origin,
  compare: F | undefined,
): Shipped<F> | undefined {
  if (typeof compare === "function" && compare.length === 1) {
    throw new UsageError(
      `${origin.operator}'s ordering takes one argument, but must compare two. ` +
        "To order by a field, write (a, b) => a.field - b.field.",
    );
  }
  return compare === undefined ? undefined : shipSync(origin, compare, "ordering");
}

/** Boxed, because `undefined` is a valid zero. */
export function shipZero({ operator }: Origin, zero: unknown): Shipped<readonly [unknown]> {
  return new Shipped([zero] as const, `${operator}'s zero`);
}

/** A kernel's arguments as the driver gives them: plain data, or shipped values. */
export type Sendable<Args> = { readonly [Name in keyof Args]: Args[Name] | Shipped<Args[Name]> };

export interface Call extends Needs {
  readonly encoded: EncodedCall;
}

const WAITING_KERNELS: ReadonlySet<keyof Kernels> = new Set(["mapAsync", "pipe"] as const);
let lastId = 0;

export function call<Name extends keyof Kernels>(
  { operator }: Origin,
  kernel: Name,
  given: Sendable<Parameters<Kernels[Name]>[0]>,
): Call {
  const args: Record<string, unknown> = {};
  const shipped: Record<string, Uint8Array> = {};
  const shipments: Shipment[] = [];
  let waits = WAITING_KERNELS.has(kernel);
  for (const [name, value] of Object.entries(given)) {
    if (value instanceof Shipped) {
      shipped[name] = value.shipment.bytes;
      shipments.push(value.shipment);
      waits ||= value.isAsync;
    } else {
      args[name] = value;
    }
  }
  const needs = needsOf(shipments);
  const resources = needs.resources.map(({ id }) => id);
  return { ...needs, encoded: { id: ++lastId, kernel, operator, args, shipped, resources, waits } };
}
