import { InputError } from "../errors.js";
import type { ByteSource, FileSystem } from "./file-system.js";
import { type HadoopLink, hadoopFileSystem } from "./hadoop-file-system.js";
import { localFileSystem } from "./local-file-system.js";
import { parsePath } from "./path.js";
import { sharedFileSystem } from "./shared-file-system.js";

/** What the process that asks for a file system can reach. */
export interface FileSystemHost {
  readonly hadoop?: HadoopLink;
  /** Whether it may be on another machine than the driver that listed the files. */
  readonly isRemote?: boolean;
}

/** By scheme. Any other scheme is left to Hadoop, where there is one. */
const FILE_SYSTEMS = new Map<string, (host: FileSystemHost) => FileSystem>([
  ["file", ({ isRemote }) => (isRemote ? sharedFileSystem : localFileSystem)],
]);

export function findFileSystem(path: string, host: FileSystemHost): FileSystem | undefined {
  return FILE_SYSTEMS.get(parsePath(path).scheme)?.(host) ?? (host.hadoop && hadoopFileSystem(host.hadoop));
}

export function fileSystemOf(path: string, host: FileSystemHost = {}): FileSystem {
  const found = findFileSystem(path, host);
  if (found) return found;
  throw new InputError(
    `cannot read ${path}: there is no file system for ${parsePath(path).scheme}: here; copy it to a local file, or run on a Spark cluster that can read it`,
  );
}

export function openFile(path: string): ByteSource {
  return fileSystemOf(path).open(path);
}
