import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { listFiles } from "../src/index.js";

export const LONG_NAME = "n".repeat(250);

/** The files of a listing from `dir` on, and its warnings with `@` for `dir`. */
export async function listed(dir: string, path: string, recursive = false) {
  const warnings: string[] = [];
  const onWarning = (_: string, message: string) =>
    warnings.push(message.replaceAll(dir, "@").replaceAll(sep, "/"));
  const files = await listFiles(`${dir}/${path}`, { recursive, onWarning });
  return { files: files.map((file) => relative(dir, file.path).replaceAll(sep, "/")), warnings };
}

/** Makes a folder with a `deep.txt` whose path is too long to open. It is built from the inside out. */
export function makeDeepFolder(path: string | Buffer) {
  let inner = mkdtempSync(join(tmpdir(), "deep-"));
  writeFileSync(join(inner, "deep.txt"), "deep");
  for (let depth = 0; depth < 17; depth++) {
    const outer = `${inner.replace(/\+\d+$/, "")}+${depth}`;
    mkdirSync(outer);
    renameSync(inner, join(outer, LONG_NAME));
    inner = outer;
  }
  renameSync(inner, path);
}

/** Node cannot remove a path that is too long. */
export function removeDeepFolder(path: string) {
  execFileSync("rm", ["-rf", path]);
}
