import { randomInt } from "node:crypto";
import { partitionSeeds, type Seed } from "@rdd-ts/partitioners";
import { copyValue } from "../../codec/index.js";
import { type Call, call, type Origin, originOf } from "../../rdd/compute.js";
import { checkArgument } from "../arguments.js";
import { type Layout, type Lineage, layoutOf, narrow, partitionsOf } from "../lineage/lazy-rdd.js";
import { derive } from "./derive.js";

/** A missing seed is drawn once, so that a partition that is recomputed keeps the same records. */
export function seedOf(operator: string, seed: Seed = randomInt(2 ** 48 - 1)): bigint {
  checkArgument(
    typeof seed === "bigint" || Number.isSafeInteger(seed),
    operator,
    "seed",
    "a whole number",
    seed,
  );
  return BigInt.asIntN(64, BigInt(seed));
}

export function checkReplacement(operator: string, withReplacement: boolean): void {
  checkArgument(
    typeof withReplacement === "boolean",
    operator,
    "withReplacement",
    "true or false",
    withReplacement,
  );
}

function checkFraction(operator: string, withReplacement: boolean, fraction: number): void {
  const isValid = Number.isFinite(fraction) && fraction >= 0 && (withReplacement || fraction <= 1);
  checkArgument(isValid, operator, "fraction", withReplacement ? "0 or more" : "from 0 to 1", fraction);
}

export function sampled(
  origin: Origin,
  parent: Lineage,
  withReplacement: boolean,
  fraction: number,
  seed: Seed,
): Layout {
  const seeds = partitionSeeds(seed, partitionsOf(parent));
  return narrow(parent, call(origin, "sample", { withReplacement }), {
    placement: layoutOf(parent).placement,
    data: (partition) => ({ fraction, seed: seeds[partition] }),
  });
}

export function sample(
  parent: Lineage,
  withReplacement: boolean,
  fraction: number,
  given: Seed | undefined,
): Lineage {
  const origin = originOf("sample");
  checkReplacement("sample", withReplacement);
  checkFraction("sample", withReplacement, fraction);
  const seed = seedOf("sample", given);
  return derive(origin, [parent], () => sampled(origin, parent, withReplacement, fraction, seed));
}

function seededByIndex(origin: Origin, parent: Lineage, each: Call, seed: bigint): Lineage {
  const data = (partition: number): bigint => BigInt.asIntN(64, seed + BigInt(partition));
  return derive(origin, [parent], () =>
    narrow(parent, each, { placement: layoutOf(parent).placement, data }),
  );
}

export function randomSplit(parent: Lineage, weights: readonly number[], given: Seed | undefined): Lineage[] {
  const origin = originOf("randomSplit");
  const areValid =
    Array.isArray(weights) && weights.every((weight) => Number.isFinite(weight) && weight >= 0);
  const total = areValid ? weights.reduce((a, b) => a + b, 0) : 0;
  checkArgument(total > 0, "randomSplit", "weights", "numbers of 0 or more with a positive sum", weights);
  const seed = seedOf("randomSplit", given);
  let upper = 0;
  return weights.map((weight) => {
    const lower = upper;
    upper += weight / total;
    return seededByIndex(origin, parent, call(origin, "sampleCell", { lower, upper }), seed);
  });
}

export function sampleByKey(
  parent: Lineage,
  withReplacement: boolean,
  fractions: ReadonlyMap<unknown, number>,
  given: Seed | undefined,
): Lineage {
  const origin = originOf("sampleByKey");
  checkReplacement("sampleByKey", withReplacement);
  checkArgument(
    fractions instanceof Map,
    "sampleByKey",
    "fractions",
    "a Map from key to fraction",
    fractions,
  );
  for (const fraction of fractions.values()) checkFraction("sampleByKey", withReplacement, fraction);
  const each = call(origin, "sampleByKey", { withReplacement, fractions: copyValue([...fractions]) });
  return seededByIndex(origin, parent, each, seedOf("sampleByKey", given));
}
