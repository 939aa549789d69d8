// Makes a save all or nothing, as far as the file system's rename is atomic. recovery.ts shows its hidden folder.
import { dirname } from "node:path";
import { type FolderFileSystem, forEachAtOnce } from "@rdd-ts/input-format/internal";
import { UsageError } from "../../errors.js";
import type { Attempt, Destination } from "../../runtime/saving/write-args.js";
import { makeFolders } from "./folder-names.js";
import { FolderSwap } from "./folder-swap.js";
import {
  alreadyExists,
  checkOverwrite,
  foldersOf,
  inTurn,
  lostRace,
  type OutputCommitter,
  type OutputRequest,
  SUCCESS,
  type Target,
} from "./output-committer.js";
import { cannotWrite, localStaging, remoteStaging, type Staging } from "./staging.js";
import { TableLayout } from "./table-layout.js";

/** Tells one save's output from another's. It is `undefined` where there is nothing. */
async function stampOf(fs: FolderFileSystem, path: string): Promise<string | undefined> {
  const status = await fs.stat(path);
  const marker = status?.isDirectory ? await fs.stat(`${path}/${SUCCESS}`) : status;
  return status && `${status.isDirectory}/${marker?.modificationTime}`;
}

export class RenameCommitter implements OutputCommitter {
  readonly destination: Destination;
  private readonly swap: FolderSwap;
  private stamp: string | undefined;

  private constructor(
    private readonly fs: FolderFileSystem,
    readonly target: Target,
    private readonly request: OutputRequest,
    private readonly staging: Staging,
  ) {
    this.destination = { folder: staging.attempts, tag: "" };
    const depth = request.overwrite === "partitions" ? request.partitionBy.length : 0;
    this.swap = new FolderSwap(fs, target, staging.folder, depth);
  }

  /** Refuses a target that may not be replaced. With `isShared`, tasks may write as another user. */
  static async open(
    fs: FolderFileSystem,
    request: OutputRequest,
    isShared: boolean,
  ): Promise<OutputCommitter> {
    const { directory, overwrite, partitionBy } = request;
    const path = await fs.qualify(directory).catch((error: Error) => {
      const isSystemFault = fs.isLocal && (error.cause as NodeJS.ErrnoException | undefined)?.syscall;
      throw isSystemFault ? cannotWrite(directory, dirname(directory), error.cause) : error;
    });
    const target = { directory, path };
    if (overwrite === "partitions") await new TableLayout(fs, target, partitionBy).checkSample();
    else if (await fs.stat(path)) await checkOverwrite(fs, path, request);
    const staging = await (fs.isLocal ? localStaging(fs, target, isShared) : remoteStaging(fs, target));
    const committer = new RenameCommitter(fs, target, request, staging);
    // Only now, since making the folder may have put back a directory that a killed driver had moved aside.
    if (overwrite === true) committer.stamp = await stampOf(fs, path);
    return committer;
  }

  async commit(files: readonly Attempt[]): Promise<void> {
    const { fs, swap, staging, target } = this;
    const folders = foldersOf(files);
    await fs.mkdirs(swap.fresh);
    await makeFolders(fs, target, swap.fresh, folders);
    await forEachAtOnce(files, async ({ staged, name }) => {
      if (await swap.move(staged as string, `${swap.fresh}/${name}`)) return;
      throw new UsageError(
        `Cannot save ${target.directory}: ${name} is gone from ${staging.attempts}. ` +
          "Check that nothing removes hidden folders there, and save again.",
      );
    });
    // An object store renames a directory file by file, so there the marker comes last.
    if (fs.isLocal) await fs.touch(`${swap.fresh}/${SUCCESS}`);
    await inTurn(target.path, () =>
      this.request.overwrite === "partitions" ? this.replacePartitions(folders) : this.replaceTarget(),
    );
  }

  async close(): Promise<void> {
    this.swap.checkRestored();
    await this.staging.remove();
  }

  private async replaceTarget(): Promise<void> {
    const { fs, stamp, swap, target } = this;
    const lost = (this.request.overwrite ? lostRace : alreadyExists)(target.directory);
    if ((await stampOf(fs, target.path)) !== stamp) throw lost;
    if (stamp === undefined) {
      if (!(await this.create())) throw lost;
      return;
    }
    await swap.safely(async () => {
      if (!(await swap.moveAside(""))) throw lost;
      // Another process may have committed since the first look. Only a local rename is sure to keep the stamp.
      if (fs.isLocal && (await stampOf(fs, swap.aside)) !== stamp) throw lost;
      if (!(await this.create())) throw lost;
    });
  }

  /** False if the target is there. */
  private async create(): Promise<boolean> {
    if (!(await this.swap.moveIn(""))) return false;
    if (this.fs.isLocal) return true;
    await this.renewMarker().catch(async (error) => {
      await this.swap.takeBack([""]);
      throw error;
    });
    return true;
  }

  private async replacePartitions(folders: readonly string[]): Promise<void> {
    const { fs, swap, target } = this;
    if (await this.create()) return;
    const existing = await new TableLayout(fs, target, this.request.partitionBy).check(folders);
    const swapped: string[] = [];
    const swapAll = async (): Promise<void> => {
      for (const folder of folders) {
        if (existing.has(folder)) await swap.moveAside(`/${folder}`);
        if (!(await swap.moveIn(`/${folder}`))) {
          // Nothing is taken back, since the other save may have replaced those folders too.
          swapped.length = 0;
          throw lostRace(`${target.directory}/${folder}`);
        }
        swapped.push(`/${folder}`);
      }
      await this.renewMarker();
    };
    await swap.safely(() =>
      swapAll().catch(async (error) => {
        await swap.takeBack(swapped.reverse());
        throw error;
      }),
    );
  }

  /** A save to other partitions may be doing the same. */
  private async renewMarker(): Promise<void> {
    const marker = `${this.target.path}/${SUCCESS}`;
    await this.fs.delete(marker);
    await this.fs.touch(marker).catch(async (error) => {
      if (error.code !== "EEXIST" && !(await this.fs.stat(marker))) throw error;
    });
  }
}
