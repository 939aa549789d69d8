import { type InternalTask, type LoadedShipment, loadPaged } from "@rdd-ts/scheduler/internal/executor";
import { decodeValue } from "../codec/record-codec.js";
import { noteFingerprint } from "./flow/loop.js";
import { PageReader } from "./page-reader.js";
import { SharedVariables } from "./shared-variables.js";
import type { EncodedStage, KernelCall, SetupCall } from "./stage-format.js";

/** How much of an executor's memory may hold the pages from which partitions copy their buffers. */
const PAGES_SHARE = 0.5;

/** Like a class, the value belongs to no task: what it adds to an accumulator goes to the one that is running. */
function builtOnce(shipment: LoadedShipment): LoadedShipment {
  const value = shipment.instantiate();
  return { fingerprint: shipment.fingerprint, instantiate: () => value };
}

/** The calls of one stage. A task loads only those that its partition uses. */
export class StageCode {
  readonly calls: readonly KernelCall[];
  readonly argv: readonly string[];
  readonly setup: SetupCall | undefined;
  readonly optimize: boolean;
  readonly isWatched: boolean;
  private readonly shipments = new Map<KernelCall, [name: string, LoadedShipment][]>();
  private readonly pages: PageReader;

  constructor(bytes: Uint8Array, { fetch, executorMemory }: InternalTask) {
    this.pages = new PageReader(fetch, PAGES_SHARE * executorMemory);
    ({
      calls: this.calls,
      argv: this.argv,
      setup: this.setup,
      optimize: this.optimize,
      isWatched: this.isWatched,
    } = decodeValue<EncodedStage>(bytes));
  }

  async load(call: KernelCall, shared: SharedVariables): Promise<void> {
    for (const id of call.resources) await shared.load(id);
    if (this.shipments.has(call)) return;
    const loaded: [string, LoadedShipment][] = [];
    for (const [name, bytes] of Object.entries(call.shipped)) {
      const shipment = await loadPaged(bytes, this.pages);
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
