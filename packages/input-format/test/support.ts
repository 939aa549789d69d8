import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import {
  type ByteSource,
  getNewApiSplits,
  type InputFormat,
  type ReadOptions,
  readSplit,
  surveySplit,
} from "../src/index.js";

export function vectors(name: string) {
  return JSON.parse(readFileSync(new URL(`../../../conformance/${name}.json`, import.meta.url), "utf8"));
}

/** A folder of real files that lasts for one test. */
export function folder(files: Record<string, string | Uint8Array> = {}) {
  const dir = mkdtempSync(join(tmpdir(), "input-format-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), data);
  }
  return dir;
}

export function inMemory(bytes: Buffer): () => ByteSource {
  return () => ({
    read: (into, position) => (position < bytes.length ? bytes.copy(into, 0, position) : 0),
    close() {},
  });
}

/** Reads all splits of a file as a job would, with a survey if the format has one. */
export function read<T>(
  format: InputFormat<T>,
  data: string | Uint8Array,
  { path = "data", splitSize, ...rest }: ReadOptions & { path?: string; splitSize?: number } = {},
): T[] {
  const bytes = Buffer.from(data);
  const options = { open: inMemory(bytes), ...rest };
  const splits = getNewApiSplits([{ path, length: bytes.length }], { maxSize: splitSize });
  const hints =
    splits.length > 1 && format.align?.(splits.map((split) => surveySplit(format, split, options)));
  return splits.flatMap((split, i) =>
    [...readSplit(format, split, { ...options, hint: hints ? hints[i] : undefined })].flat(),
  );
}
