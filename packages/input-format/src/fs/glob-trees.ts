import { existsSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import type { Entry } from "./entry.js";
import type { FolderListing } from "./file-system.js";
import type { GlobTree } from "./glob.js";
import { ListedEntry } from "./listed-entry.js";
import { LocalEntry } from "./local-entry.js";
import { parsePath } from "./path.js";
import { LOCAL_STYLE, POSIX } from "./path-style.js";

export const LOCAL_TREE: GlobTree<LocalEntry> = {
  style: LOCAL_STYLE,
  paths: { resolve, dirname },
  exists: existsSync,
  at: (path) => LocalEntry.at(path),
};

/** The file system of a URL. Its paths leave out the scheme and the host. */
export function listedTree(fs: FolderListing, url: string): GlobTree<Entry> {
  const { scheme, authority } = parsePath(url);
  const at = (path: string): Promise<Entry | undefined> =>
    ListedEntry.at(fs, `${scheme}://${authority}${path}`);
  return { style: POSIX, paths: posix, exists: async (path) => (await at(path)) !== undefined, at };
}
