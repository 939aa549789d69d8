import { resource, ship } from "@rdd-ts/scheduler/internal";
import { copyValue } from "../codec/index.js";
import {
  addNumbers,
  HANDLE,
  type HandleState,
  needsOf,
  needsOfHandle,
} from "../runtime/shared-variable-handles.js";
import type { AccumulatorUpdate, TaskReport } from "../runtime/stage-format.js";

/** A total that tasks add to and the driver reads. Each partition counts once, however often it is computed. */
export interface Accumulator<T> {
  add(value: T): void;
  /** Only the driver can read it. */
  readonly value: T;
}

/** The driver's account of one accumulator. */
class Ledger {
  /** By call and partition. */
  private readonly updates = new Map<string, AccumulatorUpdate & { isWhole: boolean }>();
  /** Worked out when read. */
  private total: [unknown] | undefined;

  constructor(
    /** The zero, and what the driver itself has added. */
    private base: unknown,
    private readonly merge: (a: unknown, b: unknown) => unknown,
  ) {}

  get value(): unknown {
    if (!this.total) {
      let total = copyValue(this.base);
      for (const update of this.updates.values())
        if (update.additions > 0) total = this.merge(total, copyValue(update.total));
      this.total = [total];
    }
    return this.total[0];
  }

  add(value: unknown): void {
    this.base = this.merge(this.base, copyValue(value));
    this.total = undefined;
  }

  /** The latest whole computation of a partition stands. Until there is one, the one that got furthest does. */
  record(update: AccumulatorUpdate, isWhole: boolean): void {
    const key = `${update.call}/${update.partition}`;
    const earlier = this.updates.get(key);
    if (!isWhole && earlier && (earlier.isWhole || earlier.additions > update.additions)) return;
    if (!earlier && update.additions === 0) return;
    this.updates.set(key, { ...update, isWhole });
    this.total = undefined;
  }
}

const ledgers = new Map<number, WeakRef<Ledger>>();
const unreachable = new FinalizationRegistry<number>((id) => ledgers.delete(id));
let lastId = 0;

export function createAccumulator<T>(zero: T, add?: (a: T, b: T) => T): Accumulator<T> {
  if (!add) addNumbers(zero, zero);
  const ledger = new Ledger(copyValue(zero), (add as typeof addNumbers | undefined) ?? addNumbers);
  const id = ++lastId;
  ledgers.set(id, new WeakRef(ledger));
  unreachable.register(ledger, id);
  const accumulator: Accumulator<T> = {
    add: (value: T): void => ledger.add(value),
    get value(): T {
      return ledger.value as T;
    },
  };
  const shipment = add && ship(add, "the accumulator's function");
  const sent = shipment && resource(shipment.bytes);
  if (shipment && sent) {
    const { resources, packages } = needsOf([shipment]);
    needsOfHandle.set(accumulator, { resources: [...resources, sent], packages });
  }
  const state: HandleState = { id, resource: sent?.id };
  return Object.defineProperty(accumulator, HANDLE, { value: () => ({ kind: "Accumulator", state }) });
}

/** Takes in what one computation reported. No user code runs until a value is read. */
export function recordUpdates({ updates, isWhole }: TaskReport): void {
  for (const update of updates) ledgers.get(update.accumulator)?.deref()?.record(update, isWhole);
}
