import type { Resource, Shipment } from "@rdd-ts/scheduler/internal/executor";
import { show } from "../../../../common/describe.js";
import { UsageError } from "../errors.js";

/** An object with this method is sent to executors as the `{ kind, state }` that it returns. */
export const HANDLE: unique symbol = Symbol.for("rdd-ts.handle");
/** An object with this property cannot be sent; the text says what to do instead. */
export const UNSHIPPABLE: unique symbol = Symbol.for("rdd-ts.unshippable");

export interface HandleState {
  readonly id: number;
  /** The resource that holds a broadcast's value, or an accumulator's own way to add. */
  readonly resource?: number;
}

/** What executors need in order to rebuild some shipped values. */
export interface Needs {
  /** Each is a shipment, which a task loads before it starts. */
  readonly resources: readonly Resource[];
  /** The contents of large buffers, which shipments fetch for themselves. */
  readonly pages: readonly Resource[];
  readonly packages: Shipment["packages"];
}

/** The needs of each broadcast and accumulator. */
export const needsOfHandle = new WeakMap<object, Needs>();

export function needsOf(shipments: readonly (Shipment & Pick<Needs, "pages">)[]): Needs {
  const nested = shipments.flatMap(({ handles }) =>
    handles.flatMap((handle) => needsOfHandle.get(handle) ?? []),
  );
  return {
    resources: [...new Set(nested.flatMap((needs) => needs.resources))],
    pages: [...new Set([...shipments, ...nested].flatMap((each) => each.pages))],
    packages: [...shipments, ...nested].flatMap((each) => each.packages),
  };
}

/** How an accumulator adds unless it is given another way. */
export function addNumbers(a: unknown, b: unknown): unknown {
  if (typeof a === typeof b && (typeof a === "number" || typeof a === "bigint"))
    return (a as number) + (b as number);
  throw new UsageError(
    `An accumulator cannot add ${show(b)} to ${show(a)}. Give sc.accumulator a function that can.`,
  );
}
