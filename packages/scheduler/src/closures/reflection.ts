/** Any function or class. */
// biome-ignore lint/complexity/noBannedTypes: what `typeof value === "function"` narrows to
export type AnyFunction = Function;

export function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}

export function sourceOf(fn: AnyFunction): string {
  return Function.prototype.toString.call(fn);
}

/** True for functions written in C++, and for bound functions. */
export function isNative(fn: AnyFunction): boolean {
  return /^function [^(]*\(\) \{ \[native code\] \}$/.test(sourceOf(fn));
}

/** Reads an own property without running a getter. */
export function ownValue(object: object, key: PropertyKey): unknown {
  return Object.getOwnPropertyDescriptor(object, key)?.value;
}

/** The class whose `prototype` this object is, if it says so. */
export function constructorOf(prototype: object): AnyFunction | undefined {
  const owner = ownValue(prototype, "constructor");
  return typeof owner === "function" && owner.prototype === prototype ? owner : undefined;
}
