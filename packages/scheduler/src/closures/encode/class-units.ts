/**
 * A class has to be one object per process, or `instanceof` would fail between tasks. So each class is written
 * apart, with all it captures, as a unit named by the hash of its bytes. Classes that refer to each other share a
 * unit. A graph that uses a unit also uses that unit's objects, which keeps `color === Color.RED` true.
 */
import type { ClassUnit } from "../format.js";
import { type BuiltUnit, prototypeOwners } from "../identities.js";
import { isObject } from "../reflection.js";
import { Manifest } from "./manifest.js";

export interface Unit {
  readonly wire: ClassUnit;
  /** The node index of each object that it holds. */
  readonly members: ReadonlyMap<object, number>;
  /** The units it refers to, directly or not. */
  readonly needs: readonly Unit[];
  readonly manifest: Manifest;
}

const forwarded = new WeakMap<BuiltUnit, Unit>();

/** A unit that came from another process is passed on as it came, so every process names it alike. */
export function forwardUnit(built: BuiltUnit): Unit {
  const unit = forwarded.get(built) ?? {
    wire: built.unit,
    members: membersAmong(built.nodes.map((value, index) => [value, index])),
    needs: built.needs.map(forwardUnit),
    manifest: new Manifest(),
  };
  forwarded.set(built, unit);
  return unit;
}

/** Prototypes are left out: they are reached through their class, which may be the original. */
export function membersAmong(nodes: Iterable<readonly [unknown, number]>): Map<object, number> {
  const members = new Map<object, number>();
  for (const [value, index] of nodes) {
    if (isObject(value) && !prototypeOwners.has(value)) members.set(value, index);
  }
  return members;
}
