// The calls are synchronous: for thousands of files they are several times as fast as the thread pool.
import { type Dirent, existsSync, lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileError, InputError } from "../errors.js";
import { type FileListing, type FileStatus, isHidden } from "./file-system.js";
import { hasGlobSyntax, nameMatcher, routesOf } from "./glob-syntax.js";
import { toLocalPath } from "./path.js";
import { LOCAL_STYLE } from "./path-style.js";

const LOCAL_BLOCK_SIZE = 32 * 1024 * 1024;

/**
 * This machine's files. It takes paths and `file:` URLs, and gives absolute paths and Hadoop's local
 * block size of 32 MiB. In a glob, `**` stands for any depth of directories.
 */
export const localListing: FileListing = {
  async stat(path: string): Promise<FileStatus | undefined> {
    return statusOf(resolve(toLocalPath(path)));
  },

  async list(dir: string): Promise<FileStatus[]> {
    const base = resolve(toLocalPath(dir));
    return visibleEntries(base).flatMap((entry) => statusOf(join(base, entry.name)) ?? []);
  },

  async glob(pattern: string): Promise<FileStatus[]> {
    const routes = routesOf(toLocalPath(pattern), LOCAL_STYLE);
    const paths = routes.flatMap(({ root, segments }) => segments.reduce(matchSegment, [resolve(root)]));
    const matches = [...new Set(paths)].flatMap((path) => statusOf(path) ?? []);
    // `**` reaches the files by itself: listing its directories too would read them twice.
    return routes.some(({ segments }) => segments.includes("**"))
      ? matches.filter((match) => !match.isDirectory)
      : matches;
  },
};

function matchSegment(parents: string[], segment: string): string[] {
  if (segment === "**") return parents.flatMap(withDescendants);
  return parents.flatMap((parent) => {
    const literal = join(parent, segment);
    if (!hasGlobSyntax(segment, LOCAL_STYLE) || existsSync(literal)) return literal;
    const matcher = nameMatcher(segment, LOCAL_STYLE);
    return visibleEntries(parent).flatMap(({ name }) => (matcher.test(name) ? join(parent, name) : []));
  });
}

function withDescendants(dir: string): string[] {
  const below = visibleEntries(dir).flatMap((entry) =>
    entry.isDirectory() ? withDescendants(join(dir, entry.name)) : join(dir, entry.name),
  );
  return [dir, ...below];
}

function visibleEntries(dir: string): Dirent[] {
  const entries = ifPresent(dir, () => readdirSync(dir, { withFileTypes: true })) ?? [];
  return entries.filter((entry) => !isHidden(entry.name));
}

function statusOf(path: string): FileStatus | undefined {
  const stats = ifPresent<Stats>(path, () => statSync(path));
  if (!stats) {
    // Anything but a link has appeared only since the first look.
    if (!ifPresent(path, () => lstatSync(path))?.isSymbolicLink()) return undefined;
    throw new InputError(`${path} is a symbolic link to nothing; mend or remove the link`);
  }
  const isDirectory = stats.isDirectory();
  if (!isDirectory && !stats.isFile()) {
    throw new InputError(
      `${path} is a pipe, socket or device, which cannot be read twice; save it to a file`,
    );
  }
  const length = isDirectory ? 0 : stats.size;
  return { path, length, blockSize: LOCAL_BLOCK_SIZE, isDirectory, modificationTime: stats.mtimeMs };
}

/** What `look` gives, or `undefined` if there is nothing at `path`. */
export function ifPresent<T>(path: string, look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    // A long comma list or pattern is first tried as a name.
    if (/^(ENOENT|ENOTDIR|ENAMETOOLONG)$/.test((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw fileError(path, error);
  }
}
