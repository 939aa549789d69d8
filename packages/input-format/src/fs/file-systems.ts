import { InputError } from "../errors.js";
import { lazy } from "../lazy.js";
import type { ByteSource, FileSystem } from "./file-system.js";
import { localFileSystem } from "./local-file-system.js";
import { parsePath, refuseKeysIn, withoutPassword } from "./path.js";
import { sharedFileSystem } from "./shared-file-system.js";

/** What the process that asks for a file system can reach. */
export interface FileSystemHost {
  /** What a cluster's Hadoop has for the path. It comes first, since it has the cluster's settings and credentials. */
  readonly hadoop?: FileSystem;
  /** Whether it may be on another machine than the driver that listed the files. */
  readonly isRemote?: boolean;
}

const s3Module = lazy<typeof import("./s3/s3.lazy.js")>("s3");

/** Our own, by scheme. */
const FILE_SYSTEMS = new Map<string, (host: FileSystemHost) => FileSystem>([
  ["file", ({ isRemote }) => (isRemote ? sharedFileSystem : localFileSystem)],
  ["s3", () => s3Module().s3],
  ["s3a", () => s3Module().s3],
]);

export function findFileSystem(path: string, host: FileSystemHost): FileSystem | undefined {
  refuseKeysIn(path);
  return host.hadoop ?? FILE_SYSTEMS.get(parsePath(path).scheme)?.(host);
}

export function fileSystemOf(path: string, host: FileSystemHost = {}): FileSystem {
  const found = findFileSystem(path, host);
  if (found) return found;
  throw new InputError(
    `cannot read ${withoutPassword(path)}: there is no file system for ${parsePath(path).scheme}: here; copy it to a local file, or run on a Spark cluster that can read it`,
  );
}

export function openFile(path: string): ByteSource {
  return fileSystemOf(path).open(path);
}
