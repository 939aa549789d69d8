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

type Description = Pick<Envelope, "graph" | "units">;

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
  const { graph, units } = envelope;
  const descriptor = toText({ graph, units });
  if (!constructorOf(prototype)) classless.set(digest(descriptor), prototype);
  return descriptor;
}

/** The prototype that a descriptor stands for: the original where it was declared, else the one tasks see. */
export function resolveClass(descriptor: string): object {
  return obtain(prototypes, descriptor, () => {
    const original = classless.get(digest(descriptor));
    if (original) return original;
    const { graph, units } = fromText(descriptor);
    const prototype = build(graph, { revive: reviveByDefault, unitMember: unitsOf(units) }).root as object;
    if (!constructorOf(prototype)) descriptors.set(prototype, descriptor);
    return prototype;
  });
}

/** JSON, because `serialize` writes a unit that was itself deserialised as other bytes than the original. */
function toText({ graph, units }: Description): string {
  const texts = units.map((unit) => ({ ...unit, bytes: Buffer.from(unit.bytes).toString("base64") }));
  return JSON.stringify([serialize(graph).toString("base64"), texts]);
}

function fromText(descriptor: string): Description {
  const [graph, texts]: [string, (Omit<ClassUnit, "bytes"> & { bytes: string })[]] = JSON.parse(descriptor);
  const units = texts.map((unit) => ({ ...unit, bytes: Buffer.from(unit.bytes, "base64") }));
  return { graph: deserialize(Buffer.from(graph, "base64")), units };
}
