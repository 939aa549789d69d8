/**
 * All access to files goes through a `FileSystem`, which file-systems.ts chooses by a path's scheme.
 *
 * The driver lists and moves files, and waits for each answer. Tasks read and write bytes, and block, because a user's
 * plain iterator pulls its records through them.
 */

/** What a file system knows of a file or directory. */
export interface FileStatus {
  path: string;
  length: number;
  blockSize: number;
  isDirectory: boolean;
  /** In milliseconds since the epoch. */
  modificationTime?: number;
}

/** Where files are listed. Entries may come in any order, and hidden ones may be left out. */
export interface FileListing {
  /** The entry of exactly this name, if there is one. */
  stat(path: string): Promise<FileStatus | undefined>;
  /** The entries directly inside a directory. */
  list(dir: string): Promise<FileStatus[]>;
  /** The entries that match a Hadoop glob. */
  glob(pattern: string): Promise<FileStatus[]>;
}

/** An open file, read synchronously at any position. */
export interface ByteSource {
  /** Reads some bytes and gives their number, which is 0 only at the end of the file. */
  read(into: Uint8Array, position: number): number;
  close(): void;
}

export interface OpenFile extends ByteSource {
  /** The file as it is now. */
  status(): Pick<FileStatus, "length" | "modificationTime">;
}

/** A new file, written synchronously from start to end. */
export interface ByteSink {
  write(bytes: Uint8Array): void;
  finish(): void;
  /** Lets go of a file that will not be used. */
  abort(): void;
}

export interface FileSystem extends FileListing {
  /** Whether its files are this machine's, which Node can reach even while it exits. */
  readonly isLocal: boolean;
  open(path: string): OpenFile;
  /** Fails if the file exists. */
  create(path: string): ByteSink;
  /** The full spelling of a path, which need not exist. */
  qualify(path: string): Promise<string>;
  /** The first of some qualified `paths` that is `directory`, or is reached through it, however either is spelt. */
  findInside(directory: string, paths: readonly string[]): Promise<string | undefined>;
  /** Creates a directory and its parents. */
  mkdirs(path: string): Promise<void>;
  /** Creates an empty file. */
  touch(path: string): Promise<void>;
  /** Moves a file or directory. Does nothing and gives `false` if `from` is missing or `to` exists. */
  rename(from: string, to: string): Promise<boolean>;
  /** Removes a file, or a directory and all in it, if it is there. */
  delete(path: string): Promise<void>;
}
