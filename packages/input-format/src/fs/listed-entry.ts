import { basename } from "node:path";
import { byPath, type Entry } from "./entry.js";
import type { FileListing, FileStatus } from "./file-system.js";

/** A name on a file system that tells nothing of links, such as Hadoop's or a user's own. */
export class ListedEntry implements Entry {
  readonly path: string;
  readonly name: string;
  readonly isLink = false;
  readonly isLinked = false;
  private held: Promise<Entry[]> | undefined;

  constructor(
    private readonly fs: FileListing,
    private readonly listed: FileStatus,
  ) {
    this.path = listed.path;
    this.name = basename(listed.path);
  }

  isFolder(): boolean {
    return this.listed.isDirectory;
  }

  children(): Promise<readonly Entry[]> {
    this.held ??= this.list();
    return this.held;
  }

  status(): FileStatus {
    return this.listed;
  }

  realPath(): string {
    return this.path;
  }

  place(): string {
    return this.path;
  }

  fingerprint(): unknown {
    return this.path;
  }

  private async list(): Promise<Entry[]> {
    return (await this.fs.list(this.path)).map((child) => new ListedEntry(this.fs, child)).sort(byPath);
  }
}
