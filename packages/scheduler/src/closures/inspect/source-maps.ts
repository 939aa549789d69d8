import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { codeBehind, originalIn } from "../decode/compile.js";
import type { FilePosition, Position } from "../format.js";
import { type Script, toFile } from "./scripts.js";

/** Finds where the user wrote what is at a position of a script. */
export type Mapper = (position: Position) => FilePosition | undefined;

const mappers = new WeakMap<Script, Mapper | undefined>();

/** Undefined for a script without a usable source map. */
export function mapperOf(script: Script): Mapper | undefined {
  if (!mappers.has(script)) mappers.set(script, createMapper(script));
  return mappers.get(script);
}

function createMapper({ file, sourceMapUrl }: Script): Mapper | undefined {
  if (!sourceMapUrl) return undefined;
  const shipped = codeBehind(sourceMapUrl);
  if (shipped) return (position) => originalIn(shipped, position);
  try {
    return readMapper(file, sourceMapUrl);
  } catch {
    // Builds are often deployed without their maps. Positions then stay those of the built file.
    return undefined;
  }
}

function readMapper(file: string, url: string): Mapper {
  const isInline = url.startsWith("data:");
  const base = isInline ? pathToFileURL(file) : new URL(url, pathToFileURL(file));
  const json = isInline ? Buffer.from(url.slice(url.indexOf(",") + 1), "base64") : readFileSync(base);
  const payload = JSON.parse(json.toString());
  const root = payload.sourceRoot ? payload.sourceRoot.replace(/\/?$/, "/") : "";
  const sources = payload.sources.map((source: string) =>
    isAbsolute(source) ? source : toFile(new URL(root + source, base).href),
  );
  const map = new SourceMap({ ...payload, sources });
  return ({ line, column }) => {
    const entry = map.findEntry(line, column);
    if (!("originalSource" in entry) || entry.originalSource === undefined) return undefined;
    return { file: entry.originalSource, line: entry.originalLine, column: entry.originalColumn };
  };
}
