import { type LoadedShipment, loadShipment } from "@rdd-ts/scheduler/internal/executor";
import { decodeValue } from "../codec/record-codec.js";
import { noteFingerprint } from "./flow/loop.js";
import { SharedVariables } from "./shared-variables.js";
import type { EncodedStage, KernelCall } from "./stage-format.js";

/** Like a class, the value belongs to no task: what it adds to an accumulator goes to the one that is running. */
function builtOnce(shipment: LoadedShipment): LoadedShipment {
  const value = shipment.instantiate();
  return { fingerprint: shipment.fingerprint, instantiate: () => value };
}

/** The calls of one stage. A task loads only those that its partition uses. */
export class StageCode {
  readonly calls: readonly KernelCall[];
  readonly argv: readonly string[];
  private readonly shipments = new Map<KernelCall, [name: string, LoadedShipment][]>();

  constructor(bytes: Uint8Array) {
    ({ calls: this.calls, argv: this.argv } = decodeValue<EncodedStage>(bytes));
  }

  async load(call: KernelCall, shared: SharedVariables): Promise<void> {
    for (const id of call.resources) await shared.load(id);
    if (this.shipments.has(call)) return;
    const loaded: [string, LoadedShipment][] = [];
    for (const [name, bytes] of Object.entries(call.shipped)) {
      const shipment = await loadShipment(bytes);
      loaded.push([name, call.reused.includes(name) ? builtOnce(shipment) : shipment]);
    }
    this.shipments.set(call, loaded);
  }

  /** A loaded call's arguments. Each partition gets its own copy of all that the user's functions captured. */
  argumentsOf(call: KernelCall, partition: number): Record<string, unknown> {
    // Not a spread: adding to one makes a new hidden class each time, and every kernel that reads it slow.
    const args: Record<string, unknown> = Object.assign({}, call.args);
    const revive = SharedVariables.reviver({ call: call.id, partition });
    for (const [name, shipment] of this.shipments.get(call) ?? []) {
      const value = shipment.instantiate(revive);
      if (typeof value === "function") noteFingerprint(value, shipment.fingerprint);
      args[name] = value;
    }
    return args;
  }
}
