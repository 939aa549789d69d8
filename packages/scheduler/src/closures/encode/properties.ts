import { Attribute, Fill, Shell } from "../format.js";
import type { GraphWriter } from "./graph-writer.js";
import type { Trail } from "./refusal.js";

const ORDINARY = Attribute.Enumerable | Attribute.Configurable | Attribute.Writable;

/** The first names of a graph are stored once. More than this many are data, as in a dictionary. */
const SHARED_KEYS_UP_TO = 1_000_000;

export function keyOperand(writer: GraphWriter, key: string | symbol, trail: Trail): unknown {
  if (typeof key === "symbol") return writer.operand(key, trail, key);
  const known = writer.nodes.get(key);
  if (known || writer.nodes.size > SHARED_KEYS_UP_TO) return known ?? key;
  const node = writer.shell(Shell.Key, key);
  writer.nodes.set(key, node);
  return node;
}

/** Writes the given own properties, as they are defined, and then whether the object is frozen. */
export function fillProperties(
  writer: GraphWriter,
  object: object,
  keys: readonly (string | symbol)[],
  trail: Trail,
): void {
  const prototype = Object.getPrototypeOf(object);
  for (const name of keys) {
    const property = Object.getOwnPropertyDescriptor(object, name) as PropertyDescriptor;
    const key = keyOperand(writer, name, trail);
    const attributes =
      (property.enumerable ? Attribute.Enumerable : 0) |
      (property.configurable ? Attribute.Configurable : 0) |
      (property.writable ? Attribute.Writable : 0);
    if (property.get || property.set) {
      const accessors = [property.get, property.set].map((accessor) => writer.operand(accessor, trail, name));
      writer.fill(Fill.Accessor, key, attributes, ...accessors);
    } else if (attributes === ORDINARY && !(prototype && name in prototype)) {
      writer.fill(Fill.Assign, key, writer.operand(property.value, trail, name));
    } else {
      writer.fill(Fill.Define, key, attributes, writer.operand(property.value, trail, name));
    }
  }
  if (Object.isExtensible(object)) return;
  writer.fill(
    Fill.Lock,
    Object.isFrozen(object) ? "freeze" : Object.isSealed(object) ? "seal" : "preventExtensions",
  );
}
