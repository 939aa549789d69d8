import { resolve } from "node:path";
import { InputError } from "../errors.js";
import { byPath, type Entry } from "./entry.js";
import type { AnyFileSystem, FileListing, FolderListing, ObjectStore } from "./file-system.js";
import { globMatches, remarkOnStars } from "./glob.js";
import { hasGlobSyntax, routesOf } from "./glob-syntax.js";
import { LOCAL_TREE, listedTree } from "./glob-trees.js";
import { isHidden } from "./hidden-names.js";
import { ListedEntry } from "./listed-entry.js";
import { LocalEntry } from "./local-entry.js";
import { localEntry, localListing } from "./local-listing.js";
import { parsePath, styleOf, toLocalPath } from "./path.js";
import { POSIX } from "./path-style.js";
import type { Remarks } from "./remarks.js";

/** What one path stands for: the entry of that name, or else the visible matches of the glob, in order. */
export async function findEntries(
  given: (FolderListing & Pick<AnyFileSystem, "elsewhere">) | ObjectStore,
  path: string,
  remarks: Remarks,
): Promise<Entry[]> {
  const fs = "kind" in given && given.kind === "objects" ? given.snapshot() : given;
  const isLocal =
    fs.stat === localListing.stat && fs.list === localListing.list && fs.glob === localListing.glob;
  const isGlob = hasGlobSyntax(path, styleOf(path));
  const named = await (isLocal ? namedLocally(path, isGlob, remarks) : namedIn(fs, path, isGlob, remarks));
  if (named) return [named];
  const missing = (message: string): InputError =>
    new InputError([message, given.elsewhere?.(path)].filter(Boolean).join("; "));
  if (!isGlob) throw missing(`input path does not exist: ${path}`);
  const matches = await (isLocal
    ? globMatches<Entry>(LOCAL_TREE, toLocalPath(path), remarks)
    : matchesIn(fs, path, remarks));
  const visible = matches.filter(({ name }) => !isHidden(name));
  if (visible.length > 0) return visible.sort(byPath);
  throw missing(`no file matches ${path} (names that start with _ or . are hidden)`);
}

async function namedLocally(path: string, isGlob: boolean, remarks: Remarks): Promise<Entry | undefined> {
  if (!isGlob) return LocalEntry.at(resolve(toLocalPath(path)));
  const entry = localEntry(path);
  if (entry && path.includes("*")) await remarkOnStars(LOCAL_TREE, entry.path, remarks);
  return entry;
}

async function namedIn(
  fs: FolderListing,
  path: string,
  isGlob: boolean,
  remarks: Remarks,
): Promise<Entry | undefined> {
  if (!isGlob || fs.glob) {
    const status = await fs.stat(path);
    return status && new ListedEntry(fs, status);
  }
  const entry = await ListedEntry.at(fs, path);
  if (entry) await remarkOnStars(listedTree(fs, path), parsePath(entry.path).name, remarks);
  return entry;
}

function matchesIn(fs: FolderListing, pattern: string, remarks: Remarks): Promise<Entry[]> {
  return fs.glob
    ? ownMatches(fs as FileListing, pattern)
    : globMatches(listedTree(fs, pattern), parsePath(pattern).name, remarks);
}

/** A file system's own wildcards may pass through hidden folders, and find the unfinished copies in `_temporary`. */
async function ownMatches(fs: FileListing, pattern: string): Promise<Entry[]> {
  const spelt = new Set<string>();
  let depth = 0;
  for (const { segments } of routesOf(pattern, POSIX)) {
    for (const segment of segments) spelt.add(segment.replace(/\\(.)/gs, "$1"));
    const first = segments.findIndex((segment) => hasGlobSyntax(segment, POSIX));
    if (first >= 0) depth = Math.max(depth, segments.length - first);
  }
  const isWanted = (name: string): boolean => !isHidden(name) || spelt.has(name);
  return (await fs.glob(pattern))
    .filter(({ path }) => depth === 0 || path.split("/").slice(-depth).every(isWanted))
    .map((status) => new ListedEntry(fs, status));
}
