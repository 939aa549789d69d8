import { readFileSync } from "node:fs";

/** Turns the `{"$bigint": …}` and `{"$number": …}` of the vectors into the values JSON cannot hold. */
function revive(_name: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("$bigint" in value) return BigInt(String(value.$bigint));
  if ("$number" in value) return Number(value.$number);
  return value;
}

/** The cases of one file in this folder: `loadCases("hash")` reads hash.json. */
// biome-ignore lint/suspicious/noExplicitAny: a test may read the cases without declaring their shape
export function loadCases<Case = any>(name: string): Case[] {
  return JSON.parse(readFileSync(new URL(`./${name}.json`, import.meta.url), "utf8"), revive);
}
