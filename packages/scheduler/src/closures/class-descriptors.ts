/** Lets records keep their class as they cross between processes. */
import { deserialize, serialize } from "node:v8";
import { LRU } from "tiny-lru";
import { ShippingError } from "../errors.js";
import { obtain, WeakValueMap } from "./caches.js";
import { build } from "./decode/build-graph.js";
import { unitsOf } from "./decode/class-units.js";
import { reviveByDefault } from "./decode/reviver.js";
import { ancestryOf } from "./encode/hidden-state.js";
import { pack } from "./encode/pack-envelope.js";
import { type Marked, UNSHIPPABLE } from "./encode/references.js";
import { type ClassUnit, digest, type Envelope, type PackageLocation } from "./format.js";
import { constructorOf } from "./reflection.js";

type Description = Pick<Envelope, "graph" | "binary" | "units">;

let descriptors = new WeakMap<object, string>();
const prototypes = new LRU<object>(256);
/** Prototypes without a class, as in `Object.create(methods)`, by the digest of their descriptor. */
const classless = new WeakValueMap<object>();

/** The npm packages that the classes of records import, by folder. No function need mention them. */
export const classPackages = new Map<string, PackageLocation>();

/** What classes capture may have changed since they were described. */
export function forgetDescriptors(): void {
  descriptors = new WeakMap();
}

/**
 * A text from which any process can get a prototype. It holds the class itself, or names its npm package.
 *
 * @throws ShippingError if instances have state besides their properties, or if the class cannot travel.
 */
export function describeClass(prototype: object): string {
  let descriptor = descriptors.get(prototype);
  if (descriptor === undefined) {
    descriptor = createDescriptor(prototype);
    descriptors.set(prototype, descriptor);
  }
  return descriptor;
}

function createDescriptor(prototype: object): string {
  const { className, base, privateState } = ancestryOf(prototype);
  const label = `a record of class ${className}`;
  const remedy = (prototype as Marked)[UNSHIPPABLE];
  if (typeof remedy === "string") throw new ShippingError(`cannot send ${label}. ${remedy}`);
  if (privateState) {
    throw new ShippingError(
      `cannot send ${label}: it has ${privateState}. Map it to plain data first, or give the class ordinary properties.`,
    );
  }
  if (base && base.name !== "Object") {
    throw new ShippingError(
      `cannot send ${label}: its state is internal to Node. Map it to plain data first.`,
    );
  }
  const { envelope, manifest } = pack(prototype, label, { parent: undefined, step: { text: className } });
  for (const [directory, location] of manifest.packages) classPackages.set(directory, location);
  const descriptor = toText(envelope);
  if (!constructorOf(prototype)) classless.set(digest(descriptor), prototype);
  return descriptor;
}

/** The prototype that a descriptor stands for: the original where it was declared, else the one tasks see. */
export function resolveClass(descriptor: string): object {
  return obtain(prototypes, descriptor, () => {
    const original = classless.get(digest(descriptor));
    if (original) return original;
    const { graph, binary, units } = fromText(descriptor);
    const unitMember = unitsOf(units, (contents) => contents);
    const prototype = build(graph, binary, { revive: reviveByDefault, unitMember }).root as object;
    if (!constructorOf(prototype)) descriptors.set(prototype, descriptor);
    return prototype;
  });
}

/** JSON, because `serialize` writes a unit that was itself deserialised as other bytes than the original. */
function toText({ graph, binary, units }: Description): string {
  const base64 = (pieces: readonly Uint8Array[]): string => Buffer.concat(pieces).toString("base64");
  const texts = units.map((unit) => ({ ...unit, bytes: base64([unit.bytes]), binary: base64(unit.binary) }));
  return JSON.stringify([base64([serialize(graph)]), base64(binary), texts]);
}

function fromText(descriptor: string): Description {
  type UnitText = Omit<ClassUnit, "bytes" | "binary"> & { bytes: string; binary: string };
  const [graph, binary, texts]: [string, string, UnitText[]] = JSON.parse(descriptor);
  const bytesOf = (text: string): Buffer => Buffer.from(text, "base64");
  const units = texts.map((unit) => ({
    ...unit,
    bytes: bytesOf(unit.bytes),
    binary: [bytesOf(unit.binary)],
  }));
  return { graph: deserialize(bytesOf(graph)), binary: [bytesOf(binary)], units };
}
