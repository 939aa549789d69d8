// Partition folders, on file systems that take some different names for the same.
import { type FolderFileSystem, forEachAtOnce } from "@rdd-ts/input-format/internal";
import { showRecord } from "../../../../../common/describe.js";
import { UsageError } from "../../errors.js";
import type { Target } from "./output-committer.js";

/** The same for names that some file system takes for one. */
export function folded(name: string): string {
  return name.normalize("NFC").toUpperCase();
}

export function sameFolder({ directory }: Target, a: string, b: string): UsageError {
  return new UsageError(
    `Cannot save ${directory}: its file system takes ${showRecord(a)} and ${showRecord(b)} for one folder. ` +
      "Give the values one letter case and Unicode form, or save to a file system that tells them apart.",
  );
}

/** The first names of some paths, each with the rest of the paths that go through it. */
export function byFirstName(paths: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const [name, ...rest] = path.split("/");
    const group = groups.get(name) ?? [];
    if (rest.length > 0) group.push(rest.join("/"));
    groups.set(name, group);
  }
  return groups;
}

/** Makes `folders` in an empty `root`, and refuses two that would be one there. */
export async function makeFolders(
  fs: FolderFileSystem,
  target: Target,
  root: string,
  folders: readonly string[],
): Promise<void> {
  const groups = byFirstName(folders);
  const firsts = new Map<string, string>();
  for (const name of groups.keys()) if (!firsts.has(folded(name))) firsts.set(folded(name), name);
  await forEachAtOnce([...firsts.values()], (name) => fs.mkdirs(`${root}/${name}`));
  for (const [name, below] of groups) {
    const first = firsts.get(folded(name)) as string;
    if (first !== name) {
      if (await fs.stat(`${root}/${name}`)) throw sameFolder(target, first, name);
      await fs.mkdirs(`${root}/${name}`);
    }
    if (below.length > 0) await makeFolders(fs, target, `${root}/${name}`, below);
  }
}
