import { bytesIn } from "../../../../../common/sizes.js";
import { SparkError } from "../../errors.js";
import type { SparkConf } from "./options.js";

export const MB: number = 2 ** 20;

/** A property that is a whole number, if it is set. */
export function countIn(conf: SparkConf, key: string, min = 1): number | undefined {
  if (conf[key] === undefined) return undefined;
  if (/^\s*\d+\s*$/.test(conf[key]) && Number(conf[key]) >= min) return Number(conf[key]);
  throw new SparkError(`${key} must be a whole number of at least ${min}, not ${JSON.stringify(conf[key])}.`);
}

/** A property that is a size, if it is set. `unit` is that of a bare number. */
export function megabytesIn(conf: SparkConf, key: string, unit: "b" | "m" = "m"): number | undefined {
  if (conf[key] === undefined) return undefined;
  // Spark reads these properties too, and knows none of "1.5g", "4 g" and "4GiB".
  const bytes = /[.\si]/i.test(conf[key].trim()) ? undefined : bytesIn(conf[key], unit);
  if (bytes !== undefined) return Math.ceil(bytes / MB);
  throw new SparkError(`${key} must be a size such as "512m" or "4g", not ${JSON.stringify(conf[key])}.`);
}

/** Puts our options for a JVM before those that a property has, which then outrank them. */
export function withJavaOptions(conf: SparkConf, key: string, ours: readonly string[]): SparkConf {
  return { [key]: [...ours, conf[key] ?? ""].join(" ").trim() };
}
