import { deserialize } from "node:v8";
import { build } from "./decode/build-graph.js";
import { unitsOf } from "./decode/class-units.js";
import { preload } from "./decode/modules.js";
import { type Reviver, reviveByDefault } from "./decode/reviver.js";
import type { Binary, Envelope, PagedBinary } from "./format.js";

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

/** Gives the pages of some contents, in order. */
export interface PageSource {
  /** For a class, which keeps them. */
  take(binary: PagedBinary): Iterable<Uint8Array>;
  /** For each copy of the value. A page need last only until the next is asked for. */
  read(binary: PagedBinary): Iterable<Uint8Array>;
}

/** Prepares the bytes of a `Shipment` for use in this process. */
export async function loadShipment(
  bytes: Uint8Array,
  options: { revive?: Reviver } = {},
): Promise<LoadedShipment> {
  // Deserialised byte arrays are views of the input, which the caller may reuse.
  const envelope: Envelope = deserialize(new Uint8Array(bytes));
  const whole = (contents: readonly Uint8Array[]): Iterable<Uint8Array> => contents;
  return load(envelope, whole, whole, options);
}

/** Prepares what `shipPaged` made. The caller must not change `bytes` afterwards. */
export async function loadPaged(bytes: Uint8Array, source: PageSource): Promise<LoadedShipment> {
  return load<Binary>(
    deserialize(bytes),
    (binary) => ("pages" in binary ? source.read(binary) : binary),
    (binary) => ("pages" in binary ? source.take(binary) : binary),
    {},
  );
}

async function load<Contents extends Binary>(
  { graph, binary, units, modules, fingerprint, isStateless }: Envelope<Contents>,
  read: (binary: Contents) => Iterable<Uint8Array>,
  readUnit: (binary: Contents) => Iterable<Uint8Array>,
  options: { revive?: Reviver },
): Promise<LoadedShipment> {
  for (const module of modules) await preload(module);
  const unitMember = unitsOf(units, readUnit, options.revive);
  const instantiate = (revive: Reviver = options.revive ?? reviveByDefault): unknown =>
    build(graph, read(binary), { revive, unitMember }).root;
  if (!isStateless) return { fingerprint, instantiate };
  // V8 compiles a loop for the very function it has seen called, and a second copy would make it start again.
  const shared = instantiate();
  return { fingerprint, instantiate: () => shared };
}
