import { analyze } from "../code/analyze.js";
import { type Graph, Shell } from "../format.js";
import type { AnyFunction } from "../reflection.js";

/** The fills name a root function twice: as the root, and as their target. Any further node is something that it holds. */
const OWN_MENTIONS = 2;

/**
 * True for an arrow function that captures only primitives. It may not assign to them and, unlike other functions, has
 * no name by which to reach its own properties, so no call can leave anything behind for the next. `eval` would get
 * round the first, and sloppy mode's `caller` round the second.
 */
export function isStateless(value: unknown, { shells, fills }: Graph): boolean {
  if (typeof value !== "function" || shells.values[0] !== Shell.Function) return false;
  let mentions = 0;
  for (const isNode of fills.isNode) {
    mentions += isNode;
    if (mentions > OWN_MENTIONS) return false;
  }
  const { kind, isStrict, freeVariables } = analyze(value as AnyFunction);
  return kind === "arrow" && isStrict && !freeVariables.some(({ name }) => name === "eval");
}
