import { resolve } from "node:path";
import { fileError, isAbsent, isTooLong } from "../errors.js";
import type { Entry } from "./entry.js";
import type { FileListing, FileStatus } from "./file-system.js";
import { globMatches } from "./glob.js";
import { LOCAL_TREE } from "./glob-trees.js";
import { LocalEntry } from "./local-entry.js";
import { toLocalPath } from "./path.js";
import { Remarks } from "./remarks.js";
import { distinctEntries, visibleIn } from "./walk.js";

/**
 * This machine's files. It takes paths and `file:` URLs, and gives absolute paths and Hadoop's local
 * block size of 32 MiB. In a glob, `**` stands for any depth of directories.
 */
export const localListing: FileListing = {
  async stat(path: string): Promise<FileStatus | undefined> {
    return localEntry(path)?.status();
  },

  async list(dir: string): Promise<FileStatus[]> {
    const folder = LocalEntry.at(resolve(toLocalPath(dir)));
    return folder ? statusesOf(await visibleIn(folder, new Remarks())) : [];
  },

  async glob(pattern: string): Promise<FileStatus[]> {
    const remarks = new Remarks();
    return statusesOf(distinctEntries(await globMatches(LOCAL_TREE, toLocalPath(pattern), remarks), remarks));
  },
};

/** The entry of exactly this name. A long comma list or pattern is first tried as one, so too long is no fault. */
export function localEntry(path: string): LocalEntry | undefined {
  try {
    return LocalEntry.at(resolve(toLocalPath(path)));
  } catch (error) {
    if (isTooLong(error)) return undefined;
    throw error;
  }
}

function statusesOf(entries: readonly Entry[]): FileStatus[] {
  return entries.flatMap((entry) => entry.status() ?? []);
}

/** What `look` gives, or `undefined` if there is nothing at `path`, or can be nothing. */
export function ifPresent<T>(path: string, look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (isAbsent(error) || isTooLong(error)) return undefined;
    throw fileError(path, error);
  }
}
