// `spark-defaults.conf`, which Spark reads as a Java properties file.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SparkConf } from "./options.js";

/** A comment, or a line with those that a last backslash joins to it. */
const LOGICAL_LINE = /[ \t\f]*(?:[#!][^\r\n]*|((?:\\\r\n|\\.|[^\\\r\n])+))/gs;
const ESCAPE = /\\(?:(?:\r\n|\r|\n)[ \t\f]*|u([0-9a-fA-F]{4})|(.))/gs;
const PROPERTY = /^(spark\.[^\s=:]+)[ \t\f]*[=:]?(.*)$/s;
const CONTROLS: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", f: "\f" };
/** Spark trims a value of spaces and control characters, but for the line breaks that a delimiter may be. */
const KEPT = /[\r\n!-\uffff](?:.*[\r\n!-\uffff])?/s;

function unescaped(line: string): string {
  return line.replace(ESCAPE, (_, code?: string, character = "") =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (CONTROLS[character] ?? character),
  );
}

export function parseSparkDefaults(text: string): SparkConf {
  const properties: Record<string, string> = {};
  for (const [, line = ""] of text.matchAll(LOGICAL_LINE)) {
    const [, key, value] = PROPERTY.exec(unescaped(line)) ?? [];
    if (key) properties[key] = KEPT.exec(value)?.[0] ?? "";
  }
  return properties;
}

/** The text of the file in a folder of Spark's settings, or none. */
export function readSparkDefaults(folder: string): string {
  const file = join(folder, "spark-defaults.conf");
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}
