// `overwrite: "partitions"` adds to a table that is there. It must not leave one that readers refuse, or read twice.
import { basename } from "node:path";
import {
  type FolderListing,
  forEachAtOnce,
  isHidden,
  parsePartitionFolder,
  partitionFolderName,
} from "@rdd-ts/input-format/internal";
import { show, showRecord } from "../../../../../common/describe.js";
import { UsageError } from "../../errors.js";
import { byFirstName, folded, sameFolder } from "./folder-names.js";
import type { Target } from "./output-committer.js";

export class TableLayout {
  constructor(
    private readonly fs: FolderListing,
    private readonly target: Target,
    private readonly fields: readonly string[],
  ) {}

  /** Before the job, when its folders are not known: looks along one way down. */
  async checkSample(): Promise<void> {
    let path = this.target.path;
    const status = await this.fs.stat(path);
    if (!status) return;
    if (!status.isDirectory) throw this.conflict(path);
    for (let depth = 0; depth <= this.fields.length; depth++) {
      const [first] = await this.foldersIn(path, depth);
      if (first === undefined) return;
      path = `${path}/${first}`;
    }
  }

  /** Before the commit: looks into all that it will replace. Gives those of `folders` that are there. */
  async check(folders: readonly string[]): Promise<Set<string>> {
    const found = new Set<string>();
    if (await this.fs.stat(this.target.path)) await this.checkBelow("", 0, folders, found);
    return found;
  }

  private async checkBelow(
    above: string,
    depth: number,
    folders: readonly string[],
    found: Set<string>,
  ): Promise<void> {
    const path = this.target.path + above;
    const names = new Set(await this.foldersIn(path, depth));
    if (depth === this.fields.length) found.add(above.slice(1));
    const wanted = byFirstName(folders);
    const absent = new Map(
      [...wanted.keys()].filter((name) => !names.has(name)).map((name) => [folded(name), name]),
    );
    for (const name of names) {
      this.checkSpelling(path, name, wanted);
      const twin = absent.get(folded(name));
      if (twin && (await this.fs.stat(`${path}/${twin}`))) throw sameFolder(this.target, name, twin);
    }
    const present = [...wanted].filter(([name]) => names.has(name));
    await forEachAtOnce(present, ([name, below]) =>
      this.checkBelow(`${above}/${name}`, depth + 1, below, found),
    );
  }

  /** Other tools escape more characters. Their folder would stay beside ours, and its records be read too. */
  private checkSpelling(path: string, name: string, wanted: ReadonlyMap<string, unknown>): void {
    const [key, value] = parsePartitionFolder(name) ?? [""];
    const ours = partitionFolderName(key, value ?? null);
    if (ours === name || !wanted.has(ours)) return;
    throw new UsageError(
      `Cannot overwrite partitions of ${this.target.directory}: ${path}/${name} is the partition that this save ` +
        `calls ${showRecord(ours)}. Rename it so, and save again.`,
    );
  }

  /** The partition folders in a directory at some depth of the table, which must hold only what belongs there. */
  private async foldersIn(directory: string, depth: number): Promise<string[]> {
    const field = this.fields[depth];
    const names: string[] = [];
    for (const { path, isDirectory } of await this.fs.list(directory)) {
      const name = basename(path);
      if (isHidden(name)) continue;
      const key = isDirectory ? parsePartitionFolder(name)?.[0] : undefined;
      if (key !== field) throw this.conflict(path);
      if (key !== undefined) names.push(name);
    }
    return names;
  }

  private conflict(path: string): UsageError {
    return new UsageError(
      `Cannot overwrite partitions of ${this.target.directory}: ${path} does not fit partitionBy ${show(this.fields)}. ` +
        "Give the fields that the table has, in their order, or pass { overwrite: true } to replace all of it.",
    );
  }
}
