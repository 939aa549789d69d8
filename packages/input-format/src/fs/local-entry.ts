// The calls are synchronous: for thousands of files they are several times as fast as the thread pool.
import { type Dirent, lstatSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { codeOf, fileError, InputError, isAbsent, isTooLong } from "../errors.js";
import { byPath, type Entry } from "./entry.js";
import type { FileStatus } from "./file-system.js";
import { decodeName, encodeName, hasRawBytes, showName } from "./raw-names.js";

const LOCAL_BLOCK_SIZE = 32 * 1024 * 1024;

type Kind = Pick<Dirent, "isDirectory" | "isSymbolicLink">;

/** A name on this machine. */
export class LocalEntry implements Entry {
  readonly isLink: boolean;
  private stats: Stats | undefined;
  private real: string | undefined;
  private held: LocalEntry[] | undefined;

  private constructor(
    readonly path: string,
    readonly name: string,
    private readonly kind: Kind,
    /** Whether the path has bytes that are not UTF-8. */
    private readonly isRaw: boolean,
    private readonly parent: LocalEntry | undefined,
    /** Whether the name is the disk's own. One that a user wrote may be in another letter case. */
    private readonly isListed: boolean,
  ) {
    this.isLink = kind.isSymbolicLink();
  }

  /** What is at an absolute path, if anything. `parent` is the folder that holds it, if that has been met. */
  static at(path: string, parent?: LocalEntry, isRaw = parent?.isRaw ?? false): LocalEntry | undefined {
    const stats = look(path, () => lstatSync(isRaw ? encodeName(path) : path));
    if (!stats) return undefined;
    const entry = new LocalEntry(path, basename(path), stats, isRaw, parent, false);
    if (!entry.isLink) entry.stats = stats;
    return entry;
  }

  child(name: string): LocalEntry | undefined {
    if (name === "..") return LocalEntry.at(dirname(this.path), undefined, hasRawBytes(dirname(this.path)));
    try {
      return LocalEntry.at(inside(this.path, name), this);
    } catch (error) {
      if (!isTooLong(error)) throw error;
      // Only the folder can tell whether it holds a name that is too long to ask for.
      return this.list().find((child) => child.name === name);
    }
  }

  linkCount(): number {
    return (this.parent?.linkCount() ?? Number(this.place() !== this.path)) + Number(this.isLink);
  }

  isFolder(): boolean {
    if (!this.isLink) return this.kind.isDirectory();
    try {
      return this.target()?.isDirectory() ?? false;
    } catch (error) {
      if (codeOf(error) === "ELOOP" && this.leadsToItself()) return false;
      throw error;
    }
  }

  async children(): Promise<readonly LocalEntry[]> {
    return this.list();
  }

  status(): FileStatus | undefined {
    const { path } = this;
    const stats = this.target();
    if (!stats) {
      if (!this.isLink) return undefined;
      throw new InputError(`${showName(path)} is a symbolic link to nothing; mend or remove the link`);
    }
    const isDirectory = stats.isDirectory();
    if (!isDirectory && !stats.isFile()) {
      throw new InputError(
        `${showName(path)} is a pipe, socket or device, which cannot be read twice; save it to a file`,
      );
    }
    if (this.isRaw) {
      throw new InputError(
        `cannot read ${showName(path)}: its path is not UTF-8; rename it, as convmv does, or use a glob that leaves it out`,
      );
    }
    const length = isDirectory ? 0 : stats.size;
    return { path, length, blockSize: LOCAL_BLOCK_SIZE, isDirectory, modificationTime: stats.mtimeMs };
  }

  realPath(): string {
    this.real ??= this.isListed && !this.isLink ? this.place() : (realPathOf(this.onDisk()) ?? this.path);
    return this.real;
  }

  place(): string {
    if (!this.isListed && !this.isLink) return this.realPath();
    return inside(this.parent?.realPath() ?? realPathOf(dirname(this.path)) ?? dirname(this.path), this.name);
  }

  fingerprint(): unknown {
    return this.target()?.ino;
  }

  private onDisk(): string | Buffer {
    return this.isRaw ? encodeName(this.path) : this.path;
  }

  private target(): Stats | undefined {
    this.stats ??= look(this.path, () => statSync(this.onDisk()));
    return this.stats;
  }

  /** The system says the same of a sound link that is reached through too many others. */
  private leadsToItself(): boolean {
    return realPathOf(encodeName(this.place())) === undefined;
  }

  private list(): LocalEntry[] {
    this.held ??= (this.listAsText() ?? this.listAsBytes()).sort(byPath);
    return this.held;
  }

  /** The quick way, unless a name may have been garbled. */
  private listAsText(): LocalEntry[] | undefined {
    if (this.isRaw) return undefined;
    const found = look(this.path, () => readdirSync(this.path, { withFileTypes: true }));
    if (!found || found.some(({ name }) => name.includes("\ufffd"))) return undefined;
    return found.map(
      (kind) => new LocalEntry(inside(this.path, kind.name), kind.name, kind, false, this, true),
    );
  }

  private listAsBytes(): LocalEntry[] {
    const options = { withFileTypes: true, encoding: "buffer" } as const;
    const found = look(this.path, () => readdirSync(Buffer.from(this.onDisk()), options)) ?? [];
    return found.map((kind) => {
      const name = decodeName(kind.name);
      return new LocalEntry(inside(this.path, name), name, kind, this.isRaw || hasRawBytes(name), this, true);
    });
  }
}

/** Much quicker than `join`, which would tidy both again. */
function inside(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}

/** What `call` gives, or `undefined` if there is nothing at `path`. */
function look<T>(path: string, call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if (isAbsent(error)) return undefined;
    // Windows has this word for a folder that may not be listed.
    throw fileError(showName(path), error, codeOf(error) === "EPERM" ? "EACCES" : codeOf(error));
  }
}

/** Some disks cannot say, and a real path may be too long. Neither need stop a file from being read. */
function realPathOf(path: string | Buffer): string | undefined {
  try {
    return decodeName(realpathSync.native(path, "buffer"));
  } catch {
    return undefined;
  }
}
