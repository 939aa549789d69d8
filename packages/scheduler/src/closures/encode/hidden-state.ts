/** Finds state that copying an object's properties would lose. */
import { privateMembersOf } from "../../../../../common/private-members.js";
import { rebuiltClasses } from "../identities.js";
import { closureOf } from "../inspect/functions.js";
import { scriptWithId } from "../inspect/scripts.js";
import { type AnyFunction, constructorOf, isNative, ownValue } from "../reflection.js";

export interface Ancestry {
  /** The name of the nearest class. */
  readonly className: string;
  /** The nearest class that the language, Node or a native addon provides. */
  readonly base: AnyFunction | undefined;
  /** Words for the private state that a class below `base` gives its instances. */
  readonly privateState: string | undefined;
}

const ancestries = new WeakMap<object, Ancestry>();

export function ancestryOf(prototype: object): Ancestry {
  const ancestry = ancestries.get(prototype) ?? trace(prototype);
  ancestries.set(prototype, ancestry);
  return ancestry;
}

function trace(prototype: object): Ancestry {
  let className: string | undefined;
  let privateState: string | undefined;
  for (let at: object | null = prototype; at; at = Object.getPrototypeOf(at)) {
    const owner = constructorOf(at);
    const next = ownValue(at, "next");
    // The prototypes of built-in iterators have no constructor.
    if (!owner && typeof next === "function" && isNative(next)) {
      return { className: String(Reflect.get(at, Symbol.toStringTag)), base: next, privateState };
    }
    if (!owner) continue;
    className ||= owner.name;
    if (isProvided(owner)) return { className, base: owner, privateState };
    privateState ??= privateStateOf(owner);
  }
  return { className: className || "object", base: undefined, privateState };
}

function isProvided(owner: AnyFunction): boolean {
  if (rebuiltClasses.has(owner)) return false;
  return isNative(owner) || scriptWithId(closureOf(owner).location.scriptId).file.startsWith("node:");
}

function privateStateOf(owner: AnyFunction): string | undefined {
  const members = privateMembersOf(owner);
  if (!members) return undefined;
  return members.name ? `the private member ${members.name}` : "#private members";
}
