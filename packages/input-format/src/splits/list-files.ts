import { basename } from "node:path";
import { isSplittableName } from "../compression/content.js";
import { InputError } from "../errors.js";
import { type FileListing, type FileStatus, isHidden } from "../fs/file-system.js";
import { fileSystemOf } from "../fs/file-systems.js";
import { hasGlobSyntax, splitPathList } from "../fs/glob-syntax.js";
import { localFileSystem } from "../fs/local-file-system.js";
import { parsePath, styleOf } from "../fs/path.js";
import { LOCAL_STYLE } from "../fs/path-style.js";
import { badOption, checkChoice, checkInteger } from "../validate.js";

/** A file to read, ready for the split math. */
export interface InputFile {
  path: string;
  length: number;
  blockSize: number;
  /** False for a compressed file. */
  splittable: boolean;
}

export interface ListOptions {
  /** Whether to read subdirectories, which are otherwise an error. @defaultValue false */
  recursive?: boolean;
  /** @defaultValue the file system's own */
  blockSize?: number;
  /** Gives the file system of a path, or `undefined` for the default. @defaultValue local files only */
  fileSystem?: (path: string) => FileListing | undefined;
}

/**
 * Lists the files that paths, directories and globs stand for. One string may be a comma list; the
 * items of an array are never split. Lists keep their order and duplicates; directories and glob
 * matches are sorted, without the names that start with `_` or `.`.
 */
export async function listFiles(
  paths: string | readonly string[],
  options: ListOptions = {},
): Promise<InputFile[]> {
  checkChoice("recursive", options.recursive, [true, false]);
  checkInteger("blockSize", options.blockSize, 1);
  const files: InputFile[] = [];

  async function add(fs: FileListing, entry: FileStatus): Promise<void> {
    const { path, length, blockSize } = entry;
    if (!entry.isDirectory) {
      files.push({
        path,
        length,
        blockSize: options.blockSize ?? blockSize,
        splittable: isSplittableName(path),
      });
      return;
    }
    for (const child of visibleInOrder(await fs.list(path))) {
      if (child.isDirectory && !options.recursive) {
        throw new InputError(`${child.path} is a subdirectory; pass recursive: true, or a glob of the files`);
      }
      await add(fs, child);
    }
  }

  for (const path of await separate(paths)) {
    const fs = options.fileSystem?.(path) ?? fileSystemOf(path);
    for (const entry of await find(fs, path)) await add(fs, entry);
  }
  return files;
}

async function separate(paths: string | readonly string[]): Promise<readonly string[]> {
  let list = paths;
  if (typeof paths === "string") {
    const isOneName =
      !paths.includes(",") || (parsePath(paths).scheme === "file" && (await localFileSystem.stat(paths)));
    list = isOneName ? [paths] : splitPathList(paths, LOCAL_STYLE);
  }
  if (!Array.isArray(list) || !list.every((path) => typeof path === "string" && path !== "")) {
    throw badOption("paths", "a path, a comma list or an array of paths, none of them empty", paths);
  }
  return list;
}

async function find(fs: FileListing, path: string): Promise<FileStatus[]> {
  const named = await fs.stat(path);
  if (named) return [named];
  if (!hasGlobSyntax(path, styleOf(path))) throw new InputError(`input path does not exist: ${path}`);
  const matches = visibleInOrder(await fs.glob(path));
  if (matches.length > 0) return matches;
  throw new InputError(`no file matches ${path} (names that start with _ or . are hidden)`);
}

function visibleInOrder(entries: FileStatus[]): FileStatus[] {
  return entries.filter(({ path }) => !isHidden(basename(path))).sort((a, b) => (a.path < b.path ? -1 : 1));
}
