// How a command lists its input and looks into it, without a job.
import { type ByteSource, type FolderListing, fileSystemOf } from "@rdd-ts/input-format/internal";

export interface InputAccess {
  fileSystem(path: string): FolderListing | Promise<FolderListing>;
  /** Gives what `look` makes of a few bytes of a file. It may call `look` more than once. */
  peek<T>(file: { path: string; length: number }, look: (source: ByteSource) => T): Promise<T>;
}

/** For local files and S3. */
export const directAccess: InputAccess = {
  fileSystem: (path) => fileSystemOf(path),
  async peek({ path }, look) {
    const source = fileSystemOf(path).open(path);
    try {
      return look(source);
    } finally {
      source.close();
    }
  },
};

/** The first of a command's paths that only Hadoop can reach. A lone path may be a comma list. */
export function firstHadoopPath(paths: readonly string[]): string | undefined {
  const items = paths.length === 1 ? paths[0].split(/,(?=[a-z][a-z\d+.-]+:\/)/i) : paths;
  return items.find((path) => /^(?!file:|s3a?:)[a-z][a-z\d+.-]+:\//i.test(path));
}
