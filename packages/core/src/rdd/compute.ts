import { types } from "node:util";
import { isPure, type ship } from "@rdd-ts/scheduler/internal";
import type { Kernels } from "../runtime/kernels/index.js";
import type { KernelCall, LargeCapture } from "../runtime/stage-format.js";
import { isEmptyZero } from "./empty-zero.js";
import { registerCall } from "./live-calls.js";
import { type Needs, needsOf, snapshotFactories } from "./needs.js";
import type { Origin } from "./operators.js";
import { type PagedShipment, shipInPages } from "./pages.js";

/** A value of the user's, as it was when they passed it in. */
export class Shipped<T> {
  /** Only there to carry the type. */
  declare readonly type?: T;
  readonly shipment: PagedShipment;
  readonly isAsync: boolean;
  /** Whether it is a pure function, or data without code. */
  readonly isPure: boolean;

  constructor(value: T, label: string, options?: Parameters<typeof ship>[2]) {
    this.shipment = shipInPages(value, label, options);
    snapshotFactories(this.shipment);
    this.isAsync = types.isAsyncFunction(value);
    const { sources, handles } = this.shipment;
    this.isPure =
      typeof value === "function" ? isPure(value as () => unknown) : sources.length + handles.length === 0;
  }
}

/** The zero of a fold. It is boxed, because `undefined` is a valid one. */
export class ShippedZero extends Shipped<readonly [unknown]> {
  readonly isEmpty: boolean;

  constructor(zero: unknown, label: string) {
    super([zero], label);
    this.isEmpty = isEmptyZero(zero);
  }
}

/** A value that tasks only consult. Unless it is small enough to copy for each, an executor's tasks share one copy. */
export class Consulted<T> extends Shipped<T> {}

const MAX_COPIED_BYTES = 16 * 1024;

/** A kernel's arguments as the driver gives them: plain data, or shipped values. */
export type Sendable<Args> = { readonly [Name in keyof Args]: Args[Name] | Shipped<Args[Name]> };

/** An RDD's compute function, as data that can be sent to an executor. */
export interface Compute extends Needs {
  readonly origin: Origin;
  /** Without one, a partition is its parents' partitions end to end. */
  readonly call?: KernelCall & { readonly kernel: keyof Kernels };
  /** False if any of the user's code in it may have state or effects. */
  readonly isPure?: boolean;
  /** Set if it has a zero. */
  readonly hasEmptyZero?: boolean;
}

const WAITING_KERNELS: ReadonlySet<keyof Kernels> = new Set(["mapAsync", "pipe"] as const);
/** A copy that costs less than this is lost in the cost of its task. */
const LARGE_COPY_COST = 10_000;
let lastId = 0;

/** The costliest of a call's arguments, if it is large. A zero is left out: it is there to be changed. */
function largeCaptureOf(id: number, { label }: Origin, given: object): LargeCapture | undefined {
  const [largest] = Object.entries(given)
    .flatMap(([name, value]) => (value instanceof Shipped && name !== "zero" ? value.shipment.copyCost : []))
    .sort((a, b) => b.total - a.total);
  if (!largest || largest.total < LARGE_COPY_COST) return undefined;
  return { id, place: label, variable: largest.variable, cost: largest.total };
}

function lostWriteWarning({ label }: Origin, shipments: readonly PagedShipment[]): KernelCall["warning"] {
  const target = shipments.find(({ lostWrite }) => lostWrite)?.lostWrite;
  if (!target) return undefined;
  return [
    `lostWrite/${label}`,
    `${label} changes ${target}, but each task changes only its own copy, so the driver will not see it. ` +
      "To count or collect from tasks, use an accumulator: const total = sc.accumulator(0), and total.add(1) in the function.",
  ];
}

/** Computes each partition with one of the runtime's kernels. */
export function kernel<Name extends keyof Kernels>(
  origin: Origin,
  name: Name,
  given: Sendable<Parameters<Kernels[Name]>[0]>,
): Compute {
  const args: Record<string, unknown> = {};
  const shipped: Record<string, Uint8Array> = {};
  const reused: string[] = [];
  const shipments: PagedShipment[] = [];
  let waits = WAITING_KERNELS.has(name);
  for (const [argument, value] of Object.entries(given)) {
    if (value instanceof Shipped) {
      shipped[argument] = value.shipment.bytes;
      shipments.push(value.shipment);
      if (value instanceof Consulted && value.shipment.bytes.length > MAX_COPIED_BYTES) reused.push(argument);
      waits ||= value.isAsync;
    } else {
      args[argument] = value;
    }
  }
  const needs = needsOf(shipments);
  const resources = needs.resources.map(({ id }) => id);
  const { operator } = origin;
  const id = ++lastId;
  const largeCapture = largeCaptureOf(id, origin, given);
  const warning = lostWriteWarning(origin, shipments);
  const call = { id, kernel: name, operator, args, shipped, reused, resources, waits, largeCapture, warning };
  registerCall(call);
  const isPure = Object.values(given).every((value) => !(value instanceof Shipped) || value.isPure);
  const hasEmptyZero = "zero" in given && given.zero instanceof ShippedZero ? given.zero.isEmpty : undefined;
  return { ...needs, origin, call, isPure, hasEmptyZero };
}

/** Whether anything could tell if it ran once more. */
export function mayHaveEffects({ isPure, call }: Compute): boolean {
  return isPure === false || call?.waits === true;
}

/** Leaves the records as they are. */
export function passThrough(origin: Origin): Compute {
  return { origin, resources: [], pages: [], packages: [] };
}
