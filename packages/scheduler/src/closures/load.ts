import { deserialize } from "node:v8";
import { build } from "./decode/build-graph.js";
import { unitsOf } from "./decode/class-units.js";
import { preload } from "./decode/modules.js";
import { type Reviver, reviveByDefault } from "./decode/reviver.js";
import type { Envelope } from "./format.js";

/** A shipment whose imports are loaded. */
export interface LoadedShipment {
  /**
   * Rebuilds the value with a fresh copy of all it captured. Only classes, what they hold, and an arrow function
   * that captures nothing but primitives are shared.
   *
   * @param revive Defaults to the one given to `loadShipment`, then to the default reviver.
   */
  instantiate(revive?: Reviver): unknown;
  /**
   * A hash of the code, of where it was written and of the names it imports, but not of captured data. V8 takes
   * functions of one fingerprint for the same function; the same text from another line is a different one.
   */
  readonly fingerprint: string;
}

/** Prepares the bytes of a `Shipment` for use in this process. */
export async function loadShipment(
  bytes: Uint8Array,
  options: { revive?: Reviver } = {},
): Promise<LoadedShipment> {
  // Deserialised byte arrays are views of the input, which the caller may reuse.
  const { graph, units, modules, fingerprint, isStateless }: Envelope = deserialize(new Uint8Array(bytes));
  for (const module of modules) await preload(module);
  const unitMember = unitsOf(units, options.revive);
  const instantiate = (revive: Reviver = options.revive ?? reviveByDefault): unknown =>
    build(graph, { revive, unitMember }).root;
  if (!isStateless) return { fingerprint, instantiate };
  // V8 compiles a loop for the very function it has seen called, and a second copy would make it start again.
  const shared = instantiate();
  return { fingerprint, instantiate: () => shared };
}
