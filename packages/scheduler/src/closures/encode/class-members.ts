/** The parts of a `class` that its source does not give. */
import { Fill } from "../format.js";
import { sourceOf } from "../reflection.js";
import type { Subject } from "./captures.js";
import type { GraphWriter } from "./graph-writer.js";
import { fillProperties } from "./properties.js";
import { Refusal } from "./refusal.js";

/** The live superclass and the values of the computed keys. Empty for a function. */
export function declarationArguments(subject: Subject): unknown[] {
  const { fn, analysis } = subject;
  if (!analysis.classShape) return [];
  const keys = analysis.classShape.computedKeys.map((source) => evaluateKey(source, subject));
  if (!analysis.classShape.hasSuperclass) return keys;
  return [Object.getPrototypeOf(fn.prototype) && Object.getPrototypeOf(fn), ...keys];
}

function evaluateKey(source: string, { scopes, trail }: Subject): PropertyKey {
  try {
    const blocks = scopes.map((_, index) => `with (this[${index}])`).reverse();
    const key = new Function(`${blocks.join(" ")} return (${source});`).call(scopes);
    return typeof key === "symbol" ? key : String(key);
  } catch {
    const remedy = "Give the member a fixed name, or a key made with Symbol.for.";
    throw new Refusal(trail, `has the computed member [${source}], whose key is no longer in reach`, remedy);
  }
}

/** Writes static values, and methods that were added or replaced after the declaration. */
export function fillClass(
  writer: GraphWriter,
  { fn, analysis, trail }: Subject,
  staticKeys: readonly (string | symbol)[],
  declared: readonly unknown[],
): void {
  const { methods = [], hasSuperclass } = analysis.classShape ?? {};
  const computedKeys = declared.slice(hasSuperclass ? 1 : 0);
  const classSource = sourceOf(fn);

  function isAsDeclared(holder: object, name: string | symbol): boolean {
    const isDeclared = methods.some(
      ({ key, isStatic }) =>
        isStatic === (holder === fn) && (typeof key === "number" ? computedKeys[key] : key) === name,
    );
    const { value, get, set } = Object.getOwnPropertyDescriptor(holder, name) as PropertyDescriptor;
    const current = get ?? set ?? value;
    return isDeclared && typeof current === "function" && classSource.includes(sourceOf(current));
  }

  fillProperties(
    writer,
    fn,
    staticKeys.filter((key) => !isAsDeclared(fn, key)),
    trail,
  );
  const { prototype } = fn;
  const keys = Reflect.ownKeys(prototype).filter(
    (key) => key !== "constructor" && !isAsDeclared(prototype, key),
  );
  writer.fill(Fill.Target, writer.operand(prototype, trail));
  writer.fill(Fill.Prototype, writer.operand(Object.getPrototypeOf(prototype), trail));
  fillProperties(writer, prototype, keys, { parent: trail, step: "prototype" });
}
