/** What a file system knows of a file or directory. */
export interface FileStatus {
  path: string;
  length: number;
  blockSize: number;
  isDirectory: boolean;
}

/** Where files are listed. Entries may come in any order, and hidden ones may be left out. */
export interface FileSystem {
  /** The entry of exactly this name, if there is one. */
  stat(path: string): Promise<FileStatus | undefined>;
  /** The entries directly inside a directory. */
  list(dir: string): Promise<FileStatus[]>;
  /** The entries that match a Hadoop glob. */
  glob(pattern: string): Promise<FileStatus[]>;
}

/** Hadoop keeps markers and unfinished output under such names. */
export function isHidden(name: string): boolean {
  return name.startsWith("_") || name.startsWith(".");
}
