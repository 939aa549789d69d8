// `JSON.parse` rounds integers past 2^53, and before Node 22 does not show a reviver their digits.

import { endOfString, parseJson } from "./parse.js";

/** The digits of 2^53. */
const LEAST_DIGITS = 16;
const MAX_PIECES = 4096;
const MAX_DEPTH = 64;

const isBig = (value: number): boolean => Math.abs(value) > Number.MAX_SAFE_INTEGER;

/**
 * False if a parsed value surely had no big integer. Every record pays for this, which is cheaper than a search for
 * digits in its text.
 */
export function mayHoldBigInteger(value: unknown, depth = 0): boolean {
  if (typeof value === "number") return isBig(value);
  if (typeof value !== "object" || value === null) return false;
  if (depth === MAX_DEPTH) return true;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) if (mayHoldBigInteger(value[i], depth + 1)) return true;
    return false;
  }
  for (const key in value) {
    const field = (value as Container)[key];
    if (
      typeof field === "number"
        ? isBig(field)
        : typeof field === "object" && mayHoldBigInteger(field, depth + 1)
    )
      return true;
  }
  return false;
}

/** The integers past 2^53 in valid JSON, as ranges of its text. */
function* bigIntegersIn(json: string): Generator<[start: number, end: number]> {
  const token = /"|-?\d[\d.eE+-]*/g;
  for (let match = token.exec(json); match; match = token.exec(json)) {
    const [text] = match;
    if (text === '"') token.lastIndex = endOfString(json, token.lastIndex);
    else if (text.length >= LEAST_DIGITS && !/[.eE]/.test(text) && !Number.isSafeInteger(Number(text)))
      yield [match.index, token.lastIndex];
  }
}

export function firstBigInteger(json: string): string | undefined {
  const [first] = bigIntegersIn(json);
  return first && json.slice(...first);
}

/** `rounded` is what `JSON.parse` gave for `json`. This gives it with each big integer as `kind`. */
export function withBigIntegers(json: string, rounded: unknown, kind: "bigint" | "string"): unknown {
  let quoted = "";
  const pieces: string[] = [];
  let copied = 0;
  for (const [start, end] of bigIntegersIn(json)) {
    // Until they are joined, pieces take several times the memory of their text.
    if (pieces.push(json.slice(copied, start), `"${json.slice(start, end)}"`) > MAX_PIECES)
      quoted += pieces.splice(0).join("");
    copied = end;
  }
  if (copied === 0) return rounded;
  const exact = parseJson(quoted + pieces.join("") + json.slice(copied));
  return kind === "string" ? exact : toBigInts(exact, rounded);
}

type Container = Record<string | number, unknown>;

/** A string of `exact` was an integer where `rounded` has a number, so no text of the user's is taken for one. */
function toBigInts(exact: unknown, rounded: unknown): unknown {
  const root = { value: exact };
  const pending: [Container, Container][] = [[root, { value: rounded }]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [target, model] = next;
    for (const key of Array.isArray(target) ? target.keys() : Object.keys(target)) {
      const value = target[key];
      if (typeof value === "string" && typeof model[key] === "number") target[key] = BigInt(value);
      else if (typeof value === "object" && value !== null)
        pending.push([value as Container, model[key] as Container]);
    }
  }
  return root.value;
}
